#include "app/desktop/termination.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <cstdlib>
#include <thread>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace flagday {

void onTermination([[maybe_unused]] std::function<void()> quit) {
#ifdef Q_OS_UNIX
    // A handler may do next to nothing, so it only writes to a pipe that the event loop reads.
    static std::array<int, 2> ends;
    if (pipe(ends.data()) != 0) {
        return;
    }
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, std::move(quit));
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        std::signal(number, [](int caught) {
            // A second one ends the program at once.
            std::signal(caught, SIG_DFL);
            [[maybe_unused]] const auto written = write(ends[1], "", 1);
        });
    }
#endif
}

void exitSoon(int status) {
    std::thread([status] {
        std::this_thread::sleep_for(std::chrono::seconds(4));
        std::_Exit(status);
    }).detach();
}

} // namespace flagday
