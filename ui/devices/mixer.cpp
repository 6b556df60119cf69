#include "ui/devices/mixer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace qsnake {
namespace {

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

void Mixer::setGain(double gain)
{
    const std::lock_guard lock(m_mutex);
    m_wantedGain = gain;
    if (m_voices.empty())
        m_gain = gain;
}

void Mixer::play(Sound sound, double level)
{
    const std::lock_guard lock(m_mutex);
    add({sound, level, 0});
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
