#include "ui/devices/sounds.h"

namespace qsnake {
namespace {

// The tunes are all in C, so that they agree when they overlap.
// Columns: start, length, pitch, slide, level, brightness.

/// Two quick notes, a fourth up.
constexpr std::array mealNotes{
    Note{0, 70, 79, 0, 0.30, 0.8},
    Note{45, 130, 84, 0, 0.34, 0.8},
};

/// A sweep upwards that ends in a sparkle.
constexpr std::array boostNotes{
    Note{0, 240, 60, 24, 0.32, 1.4},
    Note{130, 110, 84, 0, 0.20, 0.6},
    Note{180, 110, 88, 0, 0.20, 0.6},
    Note{230, 170, 91, 0, 0.20, 0.6},
};

/// Down, and back up.
constexpr std::array reversalNotes{
    Note{0, 170, 79, -17, 0.38, 0.9},
    Note{130, 210, 62, 17, 0.38, 0.9},
};

/// A falling thud, under a clash that small speakers can play too.
constexpr std::array crashNotes{
    Note{0, 380, 50, -17, 0.36, 3.0},
    Note{0, 200, 56, -14, 0.20, 5.0},
    Note{0, 70, 69, -20, 0.14, 4.0},
};

/// A chord, spread upwards.
constexpr std::array winNotes{
    Note{0, 240, 72, 0, 0.28, 1.0},   Note{100, 240, 76, 0, 0.28, 1.0},
    Note{200, 240, 79, 0, 0.28, 1.0}, Note{300, 600, 84, 0, 0.28, 1.0},
    Note{300, 600, 64, 0, 0.16, 0.6},
};

/// Three steps down, in the minor.
constexpr std::array defeatNotes{
    Note{0, 240, 67, 0, 0.32, 1.2},
    Note{170, 240, 63, 0, 0.32, 1.2},
    Note{340, 480, 60, 0, 0.34, 1.2},
};

/// A bugle call that ends on a chord.
constexpr std::array fanfareNotes{
    Note{0, 130, 67, 0, 0.28, 2.4},   Note{110, 130, 67, 0, 0.28, 2.4},
    Note{220, 130, 67, 0, 0.28, 2.4}, Note{330, 320, 72, 0, 0.32, 2.4},
    Note{560, 130, 76, 0, 0.28, 2.4}, Note{670, 750, 79, 0, 0.24, 1.6},
    Note{670, 750, 72, 0, 0.14, 1.4}, Note{670, 750, 64, 0, 0.14, 1.4},
};

} // namespace

std::span<const Note> notesOf(Sound sound)
{
    switch (sound) {
    case Sound::Meal:
        return mealNotes;
    case Sound::Boost:
        return boostNotes;
    case Sound::Reversal:
        return reversalNotes;
    case Sound::Crash:
        return crashNotes;
    case Sound::Win:
        return winNotes;
    case Sound::Defeat:
        return defeatNotes;
    case Sound::Fanfare:
        return fanfareNotes;
    }
    return {};
}

} // namespace qsnake
