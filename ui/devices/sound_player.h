#pragma once

#include "core/model/game_model.h"
#include "ui/devices/audio_output.h"
#include "ui/devices/sounds.h"

namespace qsnake {

/// Gives a game its sounds. It holds the audio device only during play and until the last sound is
/// over. Without a device it is silent, and tries again when play next starts.
class SoundPlayer : public QObject
{
    Q_OBJECT

public:
    explicit SoundPlayer(const GameModel &model, QObject *parent = nullptr);

    /// False in a build without SDL, where the class does nothing.
    static bool isAvailable();

    /// From 0 to 100. It starts at 0, which is mute and opens no device.
    void setVolume(int percent);

    /// The board then shows a move under gravity at once, so its sounds do not wait for a fall.
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }

    /// Lets the user judge the volume.
    void playSample();
    /// For a new record. It follows the sound that ended the game.
    void playFanfare();

    bool holdsDevice() const { return m_output.isOpen(); }

private:
    void playEvents(const Events &events);
    void playBeats(const Events &events);
    void cutSettlingShort();
    void followPhase(Phase phase);
    void giveUp();
    bool isAudible() const;
    void updateDevice();

    const GameModel &m_model;
    int m_volume = 0;
    bool m_reducedMotion = false;
    bool m_deviceFailed = false;
    Mixer m_mixer;
    AudioOutput m_output{m_mixer};
};

} // namespace qsnake
