#pragma once

#include "ui/sound/mixer.h"

#include <QAudioDevice>
#include <QDeadlineTimer>
#include <QTimer>

#include <functional>
#include <memory>

class QAudioSink;
class QIODevice;

namespace flagday::ui {

/// Feeds the system's default audio output. It keeps one sink, suspended between sounds: the sound
/// server moves that to a new default, where Qt 6.4 would open a new one on the old default.
class Speaker : public QObject {
public:
    /// Runs the task on the speaker's own thread, since opening an output can block. Qt's link to
    /// the sound server lives on the first thread that uses it, so a process has one speaker.
    static void post(std::function<void(Speaker&)> task);

    Speaker();
    ~Speaker() override;

    void play(Cue cue, atari::Tv tv);
    void queue(const Samples& samples);
    /// From 0 to 1.
    void setVolume(double volume) { volume_ = volume; }

private:
    void wake();
    void open(const QAudioDevice& device);
    void feed();
    bool isLost() const;
    void close();

    Mixer mixer_;
    double volume_ = 0;
    QAudioDevice device_;
    std::unique_ptr<QAudioSink> sink_;
    /// The sink owns it.
    QIODevice* input_ = nullptr;
    /// It runs out some time after the sink last took anything.
    QDeadlineTimer idle_;
    QTimer feeding_{this};
};

} // namespace flagday::ui
