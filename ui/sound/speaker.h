#pragma once

#include "core/audio/message.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <functional>

namespace flagday::ui {

/// The link to flagday-speaker, the program that mixes sounds and plays them through Qt Multimedia.
class Speaker : public QObject {
public:
    /// Runs the task on the speaker's own thread, since to render a tune or to start a program
    /// takes time. Every player's window shares the one speaker.
    static void post(std::function<void(Speaker&)> task);

    Speaker();
    ~Speaker() override;

    /// Starts the program if there is something to hear and it is not running.
    void send(const audio::Message& message);

private:
    QProcess program_{this};
    QDeadlineTimer nextStart_;
};

} // namespace flagday::ui
