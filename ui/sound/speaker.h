#pragma once

#include "ui/sound/mixer.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <mutex>
#include <span>

namespace flagday::ui {

/// Feeds the system's default audio output, which it holds open only while there is something to
/// hear. Opening and closing block, so it lives on a thread of its own.
///
/// It goes through SDL. Qt 6.4 ties a stream to whichever output was the default when the program
/// began, and has no way to ask for the present one.
class Speaker : public QObject {
public:
    Speaker();
    ~Speaker() override;

    void play(Cue cue, atari::Tv tv);
    void queue(const Samples& samples);
    void setGain(double gain);

private:
    void open();
    /// SDL calls this on its own thread.
    void fill(std::span<std::int16_t> buffer);
    bool isLost() const;
    void closeIfIdle();
    void close();

    /// Guards the three below it.
    std::mutex mixing_;
    Mixer mixer_;
    double gain_ = 0;
    QDeadlineTimer closesAt_;
    /// SDL's number for the output; 0 while it is closed.
    std::uint32_t output_ = 0;
    bool wasOverdue_ = false;
    QTimer idleCheck_{this};
};

} // namespace flagday::ui
