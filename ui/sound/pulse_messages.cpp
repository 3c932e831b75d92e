#include "ui/sound/pulse_messages.h"

#include <QString>

#include <atomic>

namespace flagday::ui {
namespace {

/// A message handler is a bare function, and PulseAudio calls it on a thread of its own.
struct PulseLog {
    std::atomic<QtMessageHandler> nextHandler = nullptr;
    std::atomic<bool> streamFailed = false;
};

PulseLog& pulseLog() {
    static PulseLog log;
    return log;
}

void filterPulseMessage(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    if (text.contains("Stream error: ")) {
        pulseLog().streamFailed = true;
    } else if (const QtMessageHandler next = pulseLog().nextHandler;
               next != nullptr && !text.contains("PulseAudioService: ")) {
        next(type, context, text);
    }
}

} // namespace

void interceptPulseMessages() {
    if (const QtMessageHandler previous = qInstallMessageHandler(filterPulseMessage);
        previous != filterPulseMessage) {
        pulseLog().nextHandler = previous;
    }
}

bool pulseStreamFailed() {
    return pulseLog().streamFailed;
}

void forgetPulseStreamFailure() {
    pulseLog().streamFailed = false;
}

} // namespace flagday::ui
