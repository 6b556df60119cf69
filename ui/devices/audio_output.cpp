#include "ui/devices/audio_output.h"

#include "ui/devices/sdl.h"
#include "ui/devices/sounds.h"

#ifdef QSNAKE_SDL
#include <QLibrary>
#include <QScopeGuard>

#include <SDL.h>
#endif

namespace qsnake {

AudioOutput::AudioOutput(Mixer &mixer, QObject *parent)
    : QObject(parent)
    , m_mixer(mixer)
{
}

AudioOutput::~AudioOutput()
{
    setOpen(false);
    m_worker.wait();
}

void AudioOutput::setOpen(bool open)
{
    if (std::exchange(m_open, open) == open)
        return;
    m_worker.post([this, open] {
        if (!open)
            closeDevice();
        else if (!openDevice())
            emit openFailed();
    });
}

void AudioOutput::revive()
{
    if (!m_open)
        return;
    m_worker.post([this] {
        if (isDevicePlaying())
            return;
        closeDevice();
        if (!openDevice()) {
            m_mixer.clear();
            emit mixerFinished();
        }
    });
}

#ifdef QSNAKE_SDL

namespace {

/// 21 ms. Less would be heard sooner, but would wake the audio thread more often.
constexpr Uint16 bufferSamples = 1024;

/// SDL frees what it keeps for a thread only if it started that thread itself.
void releaseThreadData()
{
    CALL_SDL(SDL_TLSCleanup);
}

/// Where there is no sound card, ALSA would print a page of complaints.
void silenceAlsa()
{
#ifdef Q_OS_LINUX
    using Handler = void (*)(const char *, int, const char *, int, const char *, ...);
    struct Ignore
    {
        static void error(const char *, int, const char *, int, const char *, ...) {}
    };
    if (const QFunctionPointer setHandler =
            QLibrary::resolve(QStringLiteral("asound"), 2, "snd_lib_error_set_handler")) {
        reinterpret_cast<int (*)(Handler)>(setHandler)(&Ignore::error);
    }
#endif
}

} // namespace

bool AudioOutput::openDevice()
{
    if (!sdl::load())
        return false;
    silenceAlsa();

    const auto fill = [](void *self, Uint8 *bytes, int size) {
        auto *output = static_cast<AudioOutput *>(self);
        const std::span samples(reinterpret_cast<float *>(bytes), size / sizeof(float));
        // SDL goes on calling for a device that has gone. A sound then waits for revive().
        const bool isLost = !output->isDevicePlaying();
        if (isLost)
            std::ranges::fill(samples, 0.0F);
        if (isLost ? output->m_mixer.isBusy() : output->m_mixer.render(samples))
            emit output->mixerFinished();
    };
    const SDL_AudioSpec format{.freq = Mixer::sampleRate,
                               .format = AUDIO_F32SYS,
                               .channels = 1,
                               .samples = bufferSamples,
                               .callback = fill,
                               .userdata = this};

    const auto tidy = qScopeGuard(releaseThreadData);
    const std::lock_guard lock(sdl::subsystemMutex());
    if (CALL_SDL(SDL_InitSubSystem, SDL_INIT_AUDIO) != 0)
        return false;
    m_device = CALL_SDL(SDL_OpenAudioDevice, nullptr, SDL_FALSE, &format, nullptr, 0);
    if (m_device == 0) {
        CALL_SDL(SDL_QuitSubSystem, SDL_INIT_AUDIO);
        return false;
    }
    CALL_SDL(SDL_PauseAudioDevice, m_device.load(), SDL_FALSE);
    return true;
}

void AudioOutput::closeDevice()
{
    if (m_device == 0)
        return;
    const auto tidy = qScopeGuard(releaseThreadData);
    CALL_SDL(SDL_CloseAudioDevice, m_device.exchange(0));
    // The subsystem goes too, since some drivers keep a thread that polls for new devices.
    const std::lock_guard lock(sdl::subsystemMutex());
    CALL_SDL(SDL_QuitSubSystem, SDL_INIT_AUDIO);
}

bool AudioOutput::isDevicePlaying() const
{
    const SDL_AudioDeviceID device = m_device;
    return device != 0 && CALL_SDL(SDL_GetAudioDeviceStatus, device) != SDL_AUDIO_STOPPED;
}

#else

bool AudioOutput::isDevicePlaying() const
{
    return false;
}

bool AudioOutput::openDevice()
{
    return false;
}

void AudioOutput::closeDevice() {}

#endif

} // namespace qsnake
