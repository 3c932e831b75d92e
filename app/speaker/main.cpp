// flagday-speaker plays the messages on its standard input. The window starts it for the first
// sound, and again for the next sound after it has ended. It is a program of its own because Qt 6.4
// cannot find a sound server again in a process that once failed to, and because the window then
// starts without loading Qt Multimedia.

#include "app/speaker/output.h"

#include <QCoreApplication>

#include <iostream>
#include <thread>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace {

/// Qt 6.4 tells only its log that a suspended sink has lost its stream, and to resume that sink
/// would abort. The rest of the log is dropped, since a computer with no sound is no fault.
void endOnStreamError(QtMsgType /*type*/, const QMessageLogContext& /*context*/,
                      const QString& text) {
    if (text.contains("Stream error: ")) {
        flagday::audio::endSpeaker();
    }
}

} // namespace

int main(int argc, char** argv) {
    using namespace flagday::audio;
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    qInstallMessageHandler(endOnStreamError);
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("Flag Day");
    Output output;
    // The pipe has a thread of its own, so that its closing is seen even if the server has hung.
    std::thread([&output] {
        while (auto message = readMessage(std::cin)) {
            QMetaObject::invokeMethod(&output,
                                      [&output, next = std::move(*message)] { output.play(next); });
        }
        endSpeaker();
    }).detach();
    return QCoreApplication::exec();
}
