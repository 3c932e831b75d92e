#pragma once

#include "core/audio/message.h"
#include "core/audio/mixer.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QDeadlineTimer>
#include <QTimer>

namespace flagday::audio {

/// Ends the program with no teardown, in which Qt can crash while the server is still answering.
[[noreturn]] void endSpeaker();

/// Feeds the system's default audio output, and ends the program if there is none or it is lost.
/// It keeps one sink, suspended between sounds: the sound server moves that to a new default, where
/// Qt 6.4 would open a new one on the old default.
class Output : public QObject {
public:
    Output();

    void play(const Message& message);

private:
    void wake();
    void open(const QAudioDevice& device);
    void feed();
    bool isLost() const;

    Mixer mixer_;
    double volume_ = 0;
    QAudioDevice device_;
    /// This object owns the sink, and the sink its input.
    QAudioSink* sink_ = nullptr;
    QIODevice* input_ = nullptr;
    /// It runs out some time after the sink last took anything.
    QDeadlineTimer idle_;
    QTimer feeding_;
};

} // namespace flagday::audio
