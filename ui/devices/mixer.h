#pragma once

#include "ui/devices/sounds.h"

#include <mutex>
#include <vector>

namespace qsnake {

/// Synthesizes sounds from their notes and mixes them into one channel. It is thread-safe.
class Mixer
{
public:
    static constexpr int sampleRate = 48000;

    /// From 0 to 1. Sounds under way fade to it.
    void setGain(double gain);

    /// A sound that is asked for twice at one moment plays once, at the higher level.
    void play(Sound sound, double level = 1);
    /// Starts once the sounds under way have died down.
    void playNext(Sound sound);
    void clear();

    /// It stays busy for a moment after the last note, which a device has yet to play by then.
    bool isBusy() const;

    /// Fills in the next samples, from -1 to 1. Returns true if that ended the last sound.
    bool render(std::span<float> samples);

private:
    struct Voice
    {
        Sound sound;
        double level;
        int position; ///< In samples, and negative before the start.
    };

    void add(const Voice &voice);

    mutable std::mutex m_mutex;
    std::vector<Voice> m_voices;
    double m_gain = 1;
    double m_wantedGain = 1;
};

} // namespace qsnake
