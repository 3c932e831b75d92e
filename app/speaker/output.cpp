#include "app/speaker/output.h"

#include <QMediaDevices>

#include <chrono>
#include <cstdlib>
#include <span>

namespace flagday::audio {
namespace {

using namespace std::chrono_literals;

/// A cue of the scan must be heard within this time.
constexpr std::chrono::microseconds bufferTime = 40ms;
constexpr auto feedInterval = 4ms;
/// Sounds come in runs, and the sink stays awake between them.
constexpr auto linger = 2s;

#ifdef Q_OS_LINUX
/// Before this version, Qt goes on naming the first default that it saw (QTBUG-112219).
constexpr bool qtFollowsTheDefault = QT_VERSION >= QT_VERSION_CHECK(6, 5, 3);
#else
constexpr bool qtFollowsTheDefault = true;
#endif

} // namespace

void endSpeaker() {
    std::_Exit(EXIT_SUCCESS);
}

Output::Output() {
    feeding_.setTimerType(Qt::PreciseTimer);
    connect(&feeding_, &QTimer::timeout, this, &Output::feed);
}

void Output::play(const Message& message) {
    volume_ = message.volume;
    if (message.cue) {
        mixer_.play(*message.cue, message.samples);
    } else {
        mixer_.queue(message.samples);
    }
    if (!mixer_.isSilent()) {
        wake();
        feed();
    }
}

void Output::wake() {
    if (feeding_.isActive()) {
        return;
    }
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (sink_ == nullptr || isLost() || (qtFollowsTheDefault && device.id() != device_.id())) {
        open(device);
    } else {
        sink_->resume();
    }
    idle_.setRemainingTime(linger);
    feeding_.start(feedInterval);
}

void Output::open(const QAudioDevice& device) {
    if (device.isNull()) {
        endSpeaker();
    }
    if (sink_ != nullptr) {
        // Its destructor runs the event loop, so a sound could otherwise arrive in mid-change.
        sink_->deleteLater();
    }
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigMono);
    format.setSampleFormat(QAudioFormat::Int16);
    device_ = device;
    sink_ = new QAudioSink(device, format, this);
    sink_->setBufferSize(format.bytesForDuration(bufferTime.count()));
    input_ = sink_->start();
}

/// Silence is not fed, so a cue that comes after it waits behind nothing.
void Output::feed() {
    // An output that is gone may say nothing of it, and only take no more.
    if (isLost() || (idle_.hasExpired() && sink_->bytesFree() == 0)) {
        endSpeaker();
    }
    if (!mixer_.isSilent()) {
        const auto room = std::max<qsizetype>(sink_->bytesFree(), 0) / sizeof(std::int16_t);
        if (const Samples samples = mixer_.take(room, volume_); !samples.empty()) {
            input_->write(reinterpret_cast<const char*>(samples.data()),
                          static_cast<qint64>(std::span(samples).size_bytes()));
            idle_.setRemainingTime(linger);
        }
    } else if (idle_.hasExpired()) {
        feeding_.stop();
        sink_->suspend();
    }
}

bool Output::isLost() const {
    return input_ == nullptr || sink_->state() == QAudio::StoppedState || sink_->bytesFree() < 0;
}

} // namespace flagday::audio
