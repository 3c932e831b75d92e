#include "app/desktop/termination.h"
#include "ui/shell/board_opener.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

int main(int argc, char** argv) {
    using namespace flagday::ui;

    const QApplication application(argc, argv);
    QApplication::setApplicationName("flagday");
    QApplication::setApplicationDisplayName("Flag Day");
    QApplication::setDesktopFileName("flagday");
    QApplication::setApplicationVersion(FLAGDAY_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("Two Atari 8-bit puzzles for the desktop."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE-OR-CODE", MainWindow::tr("A board to play at once."),
                                 "[FILE-OR-CODE]");
    const QCommandLineOption oneSwitch("one-switch", MainWindow::tr("Turn on switch scanning."));
    const QCommandLineOption dataFolder(
        "data-dir", MainWindow::tr("Keep scores, saved games and settings in DIR."), "DIR",
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    const QCommandLineOption dwell(
        "dwell", MainWindow::tr("Choose by resting the pointer, for eye gaze and head mice."));
    parser.addOptions({oneSwitch, dwell, dataFolder});
    parser.process(application);

    Time time;
    flagday::Random seeds(flagday::freshSeed());
    MainWindow window(parser.value(dataFolder), time, seeds);
    if (!parser.positionalArguments().isEmpty()) {
        openInput(window.context(), parser.positionalArguments().first());
        // An ordinary board is on its page before the window shows.
        constexpr int unnoticedMillis = 200;
        window.context().jobs.waitForWork(unnoticedMillis);
        QCoreApplication::sendPostedEvents(&window.context().jobs);
    }
    if (parser.isSet(oneSwitch)) {
        window.context().preferences.set(setting::oneSwitch, true);
    }
    if (parser.isSet(dwell)) {
        window.context().preferences.set(setting::oneSwitch, parser.isSet(oneSwitch));
        window.context().preferences.set(setting::dwell, true);
    }
    flagday::onTermination([&window] {
        window.saveEverything();
        QApplication::exit();
    });
    // This is all the warning that Windows gives before it logs off.
    QObject::connect(&application, &QApplication::commitDataRequest, &window,
                     &MainWindow::saveEverything);
    window.show();
    const int status = QApplication::exec();
    flagday::exitSoon(status);
    return status;
}
