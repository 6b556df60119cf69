#include "ui/devices/sounds.h"

#include "core/table.h"

#include <algorithm>
#include <cmath>
#include <numbers>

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

/// A high twinkle, once the meal has been heard.
constexpr std::array bonusAppearsNotes{
    Note{140, 120, 91, 0, 0.22, 0.3},
    Note{210, 120, 88, 0, 0.22, 0.3},
    Note{280, 200, 91, 0, 0.28, 0.3},
};

/// A quick run up the chord.
constexpr std::array bonusTakenNotes{
    Note{0, 110, 79, 0, 0.24, 0.5},
    Note{50, 110, 84, 0, 0.24, 0.5},
    Note{100, 110, 88, 0, 0.24, 0.5},
    Note{150, 260, 91, 0, 0.30, 0.5},
};

/// Stone that grinds upwards and settles.
constexpr std::array wallNotes{
    Note{60, 300, 43, 7, 0.30, 3.5},
    Note{300, 120, 55, -5, 0.24, 1.5},
};

/// A soft, rubbery knock.
constexpr std::array bumpNotes{
    Note{0, 130, 60, -7, 0.36, 0.7},
};

/// One stroke of a bell.
constexpr std::array splitNotes{
    Note{150, 320, 88, 0, 0.20, 0.2},
    Note{150, 320, 91, 0, 0.14, 0.2},
};

constexpr std::array tickNotes{
    Note{0, 70, 84, 0, 0.34, 0.8},
};

/// Air that goes out of a balloon.
constexpr std::array shrinkNotes{
    Note{0, 260, 84, -19, 0.32, 0.6},
};

/// Two bits of metal that jingle.
constexpr std::array keyNotes{
    Note{0, 90, 88, 0, 0.24, 0.5},
    Note{60, 90, 84, 0, 0.22, 0.5},
    Note{120, 240, 91, 0, 0.26, 0.4},
};

/// Wood that scrapes over the floor.
constexpr std::array pushNotes{
    Note{0, 120, 50, 3, 0.32, 3.0},
};

/// A tone that falls away.
constexpr std::array fallNotes{
    Note{80, 60, 67, -5, 0.16, 2.5},
    Note{110, 280, 64, -16, 0.28, 0.8},
};

constexpr std::array doorOpensNotes{
    Note{100, 80, 60, 0, 0.28, 2.0},
    Note{170, 160, 67, 5, 0.28, 1.4},
};

constexpr std::array doorShutsNotes{
    Note{100, 80, 67, -5, 0.24, 1.4},
    Note{170, 140, 55, -3, 0.30, 2.6},
};

/// A distant call, delayed until the meal has been heard.
constexpr std::array exitNotes{
    Note{160, 180, 76, 0, 0.24, 0.4},
    Note{280, 380, 84, 0, 0.28, 0.4},
};

/// A soft thump.
constexpr std::array landingNotes{
    Note{15, 140, 52, -10, 0.40, 1.3},
    Note{15, 50, 64, -12, 0.12, 2.0},
};

/// A plop, and the drops that follow it.
constexpr std::array splashNotes{
    Note{20, 130, 52, 19, 0.34, 0.5}, Note{20, 200, 61, -9, 0.12, 7.0},
    Note{150, 70, 76, 9, 0.16, 0.2},  Note{240, 70, 72, 10, 0.14, 0.2},
    Note{340, 70, 81, 8, 0.10, 0.2},
};

/// A slide upwards, and a pop as the head goes.
constexpr std::array leavingNotes{
    Note{30, 370, 64, 15, 0.30, 0.4},
    Note{400, 160, 88, 0, 0.24, 0.4},
};

/// Two tones that beat against each other, down and then up.
constexpr std::array portalNotes{
    Note{25, 185, 84, -14, 0.20, 0.6},
    Note{25, 185, 83, -14, 0.12, 0.6},
    Note{180, 240, 72, 19, 0.20, 0.6},
    Note{180, 240, 73, 19, 0.12, 0.6},
};

/// Two low buzzes.
constexpr std::array portalFailsNotes{
    Note{40, 100, 58, 0, 0.30, 2.6},
    Note{150, 160, 55, -1, 0.30, 2.6},
};

/// A squeak, and a sigh.
constexpr std::array ouchNotes{
    Note{20, 90, 81, 7, 0.32, 1.2},
    Note{110, 320, 76, -12, 0.26, 0.7},
};

struct Tune
{
    Sound sound;
    std::span<const Note> notes;
};

constexpr std::array tunes{
    Tune{Sound::Meal, mealNotes},
    Tune{Sound::Boost, boostNotes},
    Tune{Sound::Reversal, reversalNotes},
    Tune{Sound::Crash, crashNotes},
    Tune{Sound::Win, winNotes},
    Tune{Sound::Defeat, defeatNotes},
    Tune{Sound::Fanfare, fanfareNotes},
    Tune{Sound::BonusAppears, bonusAppearsNotes},
    Tune{Sound::BonusTaken, bonusTakenNotes},
    Tune{Sound::WallRises, wallNotes},
    Tune{Sound::Bump, bumpNotes},
    Tune{Sound::Split, splitNotes},
    Tune{Sound::Tick, tickNotes},
    Tune{Sound::Shrink, shrinkNotes},
    Tune{Sound::Key, keyNotes},
    Tune{Sound::Push, pushNotes},
    Tune{Sound::Fall, fallNotes},
    Tune{Sound::DoorOpens, doorOpensNotes},
    Tune{Sound::DoorShuts, doorShutsNotes},
    Tune{Sound::ExitOpens, exitNotes},
    Tune{Sound::Landing, landingNotes},
    Tune{Sound::Splash, splashNotes},
    Tune{Sound::Leaving, leavingNotes},
    Tune{Sound::Portal, portalNotes},
    Tune{Sound::PortalFails, portalFailsNotes},
    Tune{Sound::Ouch, ouchNotes},
};

static_assert(isInOrderOf(tunes, &Tune::sound));

constexpr int samplesIn(int milliseconds)
{
    return milliseconds * (Mixer::sampleRate / 1000);
}

// A sudden change of level would be heard as a click.
constexpr double attackSamples = samplesIn(4);
constexpr double largestGainStep = 1.0 / samplesIn(20);

constexpr int drainSamples = samplesIn(100);

int lengthOf(Sound sound)
{
    int end = 0;
    for (const Note &note : notesOf(sound))
        end = std::max(end, note.start + note.length);
    return samplesIn(end);
}

/// Adds a note to `samples`, the first of which lies `position` samples into the note. The tone is
/// a sine that modulates its own phase, which gives overtones that fade with the note.
void addNote(const Note &note, double level, int position, std::span<float> samples)
{
    const int length = samplesIn(note.length);
    const auto radiansPerSample = [](int pitch) {
        return 2 * std::numbers::pi * 440 * std::exp2((pitch - 69) / 12.0) / Mixer::sampleRate;
    };
    const double firstRate = radiansPerSample(note.pitch);
    const double lastRate = radiansPerSample(note.pitch + note.slide);

    const int end = std::min(length, position + static_cast<int>(samples.size()));
    for (int age = std::max(position, 0); age < end; ++age) {
        const double progress = static_cast<double>(age) / length;
        const double phase = age * std::lerp(firstRate, lastRate, progress / 2);
        const double envelope =
            std::min(age / attackSamples, 1.0) * (1 - progress) * (1 - progress);
        const double tone = std::sin(phase + note.brightness * envelope * std::sin(2 * phase));
        samples[age - position] += static_cast<float>(level * note.level * envelope * tone);
    }
}

} // namespace

std::vector<Sound> allSounds()
{
    std::vector<Sound> sounds(tunes.size());
    std::ranges::transform(tunes, sounds.begin(), &Tune::sound);
    return sounds;
}

std::span<const Note> notesOf(Sound sound)
{
    return tunes.at(static_cast<std::size_t>(sound)).notes;
}

void Mixer::setGain(double gain)
{
    const std::lock_guard lock(m_mutex);
    m_wantedGain = gain;
    if (m_voices.empty())
        m_gain = gain;
}

void Mixer::play(Sound sound, double level, std::chrono::milliseconds delay)
{
    const std::lock_guard lock(m_mutex);
    add({sound, level, -samplesIn(static_cast<int>(delay.count()))});
}

void Mixer::playNext(Sound sound)
{
    const std::lock_guard lock(m_mutex);
    int wait = 0;
    for (const Voice &voice : m_voices) {
        if (voice.sound == sound && voice.position <= 0)
            return;
        wait = std::max(wait, lengthOf(voice.sound) - voice.position);
    }
    add({sound, 1, -wait});
}

void Mixer::dropWaiting()
{
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_voices, [](const Voice &voice) { return voice.position < 0; });
}

void Mixer::clear()
{
    const std::lock_guard lock(m_mutex);
    m_voices.clear();
}

bool Mixer::isBusy() const
{
    const std::lock_guard lock(m_mutex);
    return !m_voices.empty();
}

bool Mixer::render(std::span<float> samples)
{
    std::ranges::fill(samples, 0.0F);
    const std::lock_guard lock(m_mutex);
    if (m_voices.empty())
        return false;

    for (Voice &voice : m_voices) {
        for (const Note &note : notesOf(voice.sound))
            addNote(note, voice.level, voice.position - samplesIn(note.start), samples);
        voice.position += static_cast<int>(samples.size());
    }
    for (float &sample : samples) {
        m_gain += std::clamp(m_wantedGain - m_gain, -largestGainStep, largestGainStep);
        sample = static_cast<float>(m_gain * std::tanh(sample)); // rounds off what would clip
    }
    std::erase_if(m_voices, [](const Voice &voice) {
        return voice.position >= lengthOf(voice.sound) + drainSamples;
    });
    return m_voices.empty();
}

void Mixer::add(const Voice &voice)
{
    const auto twin = std::ranges::find_if(m_voices, [&](const Voice &other) {
        return other.sound == voice.sound && other.position == voice.position;
    });
    if (twin == m_voices.end())
        m_voices.push_back(voice);
    else
        twin->level = std::max(twin->level, voice.level);
}

} // namespace qsnake
