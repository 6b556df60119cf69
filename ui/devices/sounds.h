#pragma once

#include <array>
#include <cstdint>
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

} // namespace qsnake
