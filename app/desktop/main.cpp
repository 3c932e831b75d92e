#include "app/desktop/memory.h"
#include "app/desktop/one_window.h"
#include "app/desktop/request.h"
#include "app/desktop/termination.h"
#include "ui/shell/player_windows.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

namespace {

/// Asking for the help or the version must work where there is no display.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    const QStringList questions{"-h", "-?", "--help", "--help-all", "-v", "--version"};
    if (std::any_of(argv, argv + argc,
                    [&](const char* word) { return questions.contains(word); })) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv) {
    using namespace flagday::ui;

    const auto application = makeApplication(argc, argv);
    QApplication::setApplicationName("flagday");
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
    const QCommandLineOption player(
        "player", MainWindow::tr("Start as the player called NAME, who is added if new."), "NAME");
    parser.addOptions({player, oneSwitch, dwell, dataFolder});
    parser.process(*application);
    // One of those words was the value of another option, which can only be a mistake.
    if (qobject_cast<QApplication*>(application.get()) == nullptr) {
        parser.showHelp(1);
    }
    QApplication::setApplicationDisplayName("Flag Day");
    QApplication::setDesktopFileName("flagday");

    // Absolute, because a later request changes the working folder.
    const QString folder = QDir(parser.value(dataFolder)).absolutePath();
    const flagday::Request request{parser.positionalArguments().value(0), QDir::currentPath(),
                                   parser.isSet(oneSwitch), parser.isSet(dwell),
                                   parser.value(player)};
    using flagday::storage::FolderLock;
    FolderLock lock(folder);
    if (const auto outcome = flagday::takeOrHandOver(lock, folder, writeRequest(request));
        outcome != FolderLock::Outcome::Ours) {
        return outcome == FolderLock::Outcome::HandedOver ? 0 : 1;
    }

    Time time;
    flagday::Random seeds(flagday::freshSeed());
    Players players(folder, std::nullopt);
    PlayerWindows windows(folder, time, seeds, playerFor(request, players));
    carryOut(windows, request);
    lock.serve([&windows](const QByteArray& later) {
        flagday::bringToFront(windows.window());
        carryOut(windows, flagday::readRequest(later));
    });
    flagday::onTermination([&windows] {
        windows.window().saveEverything();
        QApplication::exit();
    });
    // This is all the warning that Windows gives before it logs off.
    QObject::connect(qApp, &QApplication::commitDataRequest, &windows,
                     [&windows] { windows.window().saveEverything(); });
    const auto trimMemory = [](MainWindow& window) {
        flagday::trimMemoryBetweenPages(window.context().stage);
    };
    QObject::connect(&windows, &PlayerWindows::opened, trimMemory);
    trimMemory(windows.window());
    windows.window().show();
    const int status = QApplication::exec();
    flagday::exitSoon(status);
    return status;
}
