#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

namespace qsnake {

/// Each has a row in sounds.cpp.
enum class Sound : std::uint8_t {
    Meal,
    Boost,
    Reversal,
    Crash,
    Win,
    Defeat,
    Fanfare,
    BonusAppears,
    BonusTaken,
    WallRises,
    Bump,
    Split,
    Tick,
    Shrink,
    Key,
    Push,
    Fall,
    DoorOpens,
    DoorShuts,
    ExitOpens,
    Landing,
    Splash,
    Leaving,
    Portal,
    PortalFails,
    Ouch,
};

std::vector<Sound> allSounds();

/// A struck tone that dies away.
struct Note
{
    int start;         ///< Milliseconds into the sound.
    int length;        ///< Milliseconds.
    int pitch;         ///< As in MIDI: 60 is middle C, and 12 more is an octave up.
    int slide;         ///< Semitones that the pitch moves by, over the note's length.
    double level;      ///< Of full scale.
    double brightness; ///< 0 is a pure tone, 1 is like wood and 3 is like brass.
};

std::span<const Note> notesOf(Sound sound);

/// Synthesizes sounds from their notes and mixes them into one channel. It is thread-safe.
class Mixer
{
public:
    static constexpr int sampleRate = 48000;

    /// From 0 to 1. Sounds under way fade to it.
    void setGain(double gain);

    /// A sound that is asked for twice at one moment plays once, at the higher level.
    void play(Sound sound, double level = 1, std::chrono::milliseconds delay = {});
    /// Starts once the sounds under way have died down.
    void playNext(Sound sound);
    /// Drops the sounds that have yet to start.
    void dropWaiting();
    void clear();

    /// It stays busy for a moment after the last note, so that the device can play out its buffer.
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
