#include "ui/sound/speaker.h"

#include "ui/kit/jobs/worker.h"
#include "ui/sound/pulse_messages.h"

#include <QAudioSink>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QThread>

#include <chrono>
#include <optional>
#include <span>

namespace flagday::ui {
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

void Speaker::post(std::function<void(Speaker&)> task) {
    static std::optional<Worker<Speaker>> worker;
    if (!worker) {
        worker.emplace(new Speaker);
        qAddPostRoutine([] { worker.reset(); });
    }
    worker->post(std::move(task));
}

Speaker::Speaker() {
    feeding_.setTimerType(Qt::PreciseTimer);
    connect(&feeding_, &QTimer::timeout, this, &Speaker::feed);
}

Speaker::~Speaker() {
    if (sink_) {
        close();
        // As the program ends, Qt drops its link to PulseAudio without locking it, and crashes if
        // the server is still answering the close.
        QThread::msleep(150);
    }
}

void Speaker::play(Cue cue, atari::Tv tv) {
    mixer_.play(cue, renderCue(cue, tv));
    wake();
}

void Speaker::queue(const Samples& samples) {
    mixer_.queue(samples);
    wake();
}

void Speaker::wake() {
    if (mixer_.isSilent()) {
        return;
    }
    if (!feeding_.isActive() || isLost()) {
        interceptPulseMessages();
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (!sink_ || isLost() || (qtFollowsTheDefault && device.id() != device_.id())) {
            open(device);
        } else {
            sink_->resume();
        }
        idle_.setRemainingTime(linger);
        feeding_.start(feedInterval);
    }
    feed();
}

void Speaker::open(const QAudioDevice& device) {
    close();
    device_ = device;
    if (device.isNull() || sink_) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigMono);
    format.setSampleFormat(QAudioFormat::Int16);
    forgetPulseStreamFailure();
    sink_ = std::make_unique<QAudioSink>(device, format);
    sink_->setBufferSize(format.bytesForDuration(bufferTime.count()));
    input_ = sink_->start();
}

/// Silence is not fed, so a cue that comes after it waits behind nothing.
void Speaker::feed() {
    // An output that is gone may say nothing of it, and only take no more.
    if (!sink_ || isLost() || (idle_.hasExpired() && sink_->bytesFree() == 0)) {
        mixer_.clear();
        close();
    } else if (!mixer_.isSilent()) {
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

bool Speaker::isLost() const {
    return sink_ && (input_ == nullptr || pulseStreamFailed() ||
                     sink_->state() == QAudio::StoppedState || sink_->bytesFree() < 0);
}

void Speaker::close() {
    feeding_.stop();
    input_ = nullptr;
    // The sink's destructor runs the event loop, and a sound that comes then must find no sink.
    if (const auto closing = std::exchange(sink_, nullptr)) {
        closing->stop();
    }
}

} // namespace flagday::ui
