#include "ui/sound/speaker.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace flagday::ui {

namespace {

using namespace std::chrono_literals;

/// About 21 ms, so that a cue of the scan is heard in time.
constexpr int bufferSamples = 1024;
/// Sounds come in runs, and the output stays open between them.
constexpr auto linger = 2s;

/// SDL's audio runs only while an output is open: SDL 3 finds a restarted sound server only as it
/// starts. The rest of SDL is left alone, so that a stuck server cannot hold up its gamepads.
class Outputs {
public:
    static Outputs& ofProcess() {
        static Outputs outputs;
        return outputs;
    }

    SDL_AudioDeviceID open(const SDL_AudioSpec& format) {
        const std::lock_guard lock(changing_);
#ifdef Q_OS_LINUX
        // PipeWire answers to this too. ALSA would print a page of errors with no sound card.
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "pulseaudio", SDL_HINT_DEFAULT);
#endif
        SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Flag Day");
        if (count_ == 0 && SDL_AudioInit(nullptr) != 0) {
            return 0;
        }
        const SDL_AudioDeviceID output = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
        recount(output != 0 ? 1 : 0);
        return output;
    }

    void close(SDL_AudioDeviceID output) {
        const std::lock_guard lock(changing_);
        SDL_CloseAudioDevice(output);
        recount(-1);
    }

private:
    void recount(int change) {
        count_ += change;
        if (count_ == 0) {
            SDL_AudioQuit();
        }
    }

    std::mutex changing_;
    int count_ = 0;
};

} // namespace

Speaker::Speaker() {
    connect(&idleCheck_, &QTimer::timeout, this, &Speaker::closeIfIdle);
}

Speaker::~Speaker() {
    close();
    // This is not one of SDL's threads, so nothing else frees what SDL keeps for it.
    SDL_TLSCleanup();
}

void Speaker::play(Cue cue, atari::Tv tv) {
    const Samples samples = renderCue(cue, tv);
    open();
    if (const std::lock_guard lock(mixing_); output_ != 0) {
        mixer_.play(cue, samples);
    }
}

void Speaker::queue(const Samples& samples) {
    if (std::ranges::any_of(samples, std::identity())) {
        open();
        if (const std::lock_guard lock(mixing_); output_ != 0) {
            mixer_.queue(samples);
        }
    }
}

void Speaker::setGain(double gain) {
    const std::lock_guard lock(mixing_);
    gain_ = gain;
}

void Speaker::open() {
    wasOverdue_ = false;
    if (isLost()) {
        close();
    }
    if (output_ != 0) {
        return;
    }
    const SDL_AudioSpec format{
        .freq = sampleRate,
        .format = AUDIO_S16SYS,
        .channels = 1,
        .samples = bufferSamples,
        .callback =
            [](void* speaker, Uint8* buffer, int bytes) {
                static_cast<Speaker*>(speaker)->fill(
                    {reinterpret_cast<std::int16_t*>(buffer), bytes / sizeof(std::int16_t)});
            },
        .userdata = this};
    output_ = Outputs::ofProcess().open(format);
    if (output_ != 0) {
        closesAt_.setRemainingTime(linger);
        SDL_PauseAudioDevice(output_, 0);
        idleCheck_.start(500ms);
    }
}

void Speaker::fill(std::span<std::int16_t> buffer) {
    const std::lock_guard lock(mixing_);
    if (!mixer_.isSilent()) {
        closesAt_.setRemainingTime(linger);
    }
    std::ranges::copy(mixer_.take(buffer.size(), gain_), buffer.begin());
}

bool Speaker::isLost() const {
    return output_ != 0 && SDL_GetAudioDeviceStatus(output_) == SDL_AUDIO_STOPPED;
}

void Speaker::closeIfIdle() {
    std::unique_lock lock(mixing_);
    // SDL 3 does not report every loss, but then it asks for nothing, and the time is not renewed.
    const bool idle = std::exchange(wasOverdue_, closesAt_.hasExpired()) && closesAt_.hasExpired();
    lock.unlock();
    if (idle || isLost()) {
        close();
    }
}

void Speaker::close() {
    if (output_ != 0) {
        idleCheck_.stop();
        Outputs::ofProcess().close(std::exchange(output_, 0));
        mixer_.clear();
    }
}

} // namespace flagday::ui
