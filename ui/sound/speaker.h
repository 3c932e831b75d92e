#pragma once

#include "ui/sound/mixer.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <memory>

class QAudioSink;
class QIODevice;

namespace flagday::ui {

/// Feeds the system's audio output, which it holds open only while there is something to hear.
/// Opening and closing block, so it lives on a thread of its own, in real time.
class Speaker : public QObject {
public:
    Speaker();
    ~Speaker() override;

    void play(Cue cue, atari::Tv tv);
    void queue(const Samples& samples);
    void setGain(double gain) { gain_ = gain; }

private:
    void open();
    void feed();
    void close();

    Mixer mixer_;
    double gain_ = 0;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* output_ = nullptr;
    QTimer feeding_{this};
    QDeadlineTimer closesAt_;
    QDeadlineTimer safeToQuitAt_;
};

} // namespace flagday::ui
