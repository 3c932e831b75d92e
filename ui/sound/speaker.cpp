#include "ui/sound/speaker.h"

#include <QAudioSink>
#include <QLoggingCategory>
#include <QMediaDevices>

#include <span>
#include <thread>

namespace flagday::ui {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::microseconds bufferTime = 40ms;
constexpr auto feedInterval = 5ms;
/// Sounds come in runs, and the output stays open between them.
constexpr auto linger = 2s;
/// Qt 6.4 can crash if the program ends while PulseAudio still answers for a closed stream.
constexpr auto closingTime = 150ms;

/// Qt warns when there is no sound server, which is no fault in a game that can be silent.
QAudioDevice findOutputQuietly() {
    QLoggingCategory& log = *QLoggingCategory::defaultCategory();
    const bool warned = log.isWarningEnabled();
    log.setEnabled(QtWarningMsg, false);
    QAudioDevice device = QMediaDevices::defaultAudioOutput();
    log.setEnabled(QtWarningMsg, warned);
    return device;
}

} // namespace

Speaker::Speaker() {
    feeding_.setTimerType(Qt::PreciseTimer);
    connect(&feeding_, &QTimer::timeout, this, &Speaker::feed);
}

Speaker::~Speaker() {
    close();
    std::this_thread::sleep_for(safeToQuitAt_.remainingTimeAsDuration());
}

void Speaker::play(Cue cue, atari::Tv tv) {
    mixer_.play(cue, renderCue(cue, tv));
    open();
}

void Speaker::queue(const Samples& samples) {
    if (std::ranges::any_of(samples, std::identity())) {
        mixer_.queue(samples);
        open();
    }
}

void Speaker::open() {
    if (sink_) {
        return;
    }
    // Asked for each time, because headphones come and go.
    const QAudioDevice device = findOutputQuietly();
    if (device.isNull()) {
        mixer_.clear();
        return;
    }
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    sink_ = std::make_unique<QAudioSink>(device, format);
    sink_->setBufferSize(format.bytesForDuration(bufferTime.count()));
    output_ = sink_->start();
    feeding_.start(feedInterval);
    feed();
}

void Speaker::feed() {
    if (!mixer_.isSilent()) {
        closesAt_.setRemainingTime(linger);
    }
    if (output_ == nullptr || sink_->state() == QAudio::StoppedState || closesAt_.hasExpired()) {
        close();
        return;
    }
    const Samples samples = mixer_.take(sink_->bytesFree() / sizeof(std::int16_t), gain_);
    if (!samples.empty()) {
        output_->write(reinterpret_cast<const char*>(samples.data()),
                       static_cast<qint64>(std::span(samples).size_bytes()));
    }
}

void Speaker::close() {
    if (sink_) {
        feeding_.stop();
        sink_->stop();
        sink_.reset();
        mixer_.clear();
        safeToQuitAt_.setRemainingTime(closingTime);
    }
}

} // namespace flagday::ui
