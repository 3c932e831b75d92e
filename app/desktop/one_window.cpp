#include "app/desktop/one_window.h"

#include "ui/shell/language_settings.h"
#include "ui/wording/language.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QMessageBox>
#include <QThread>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace flagday {

namespace {

struct OneWindow {
    Q_DECLARE_TR_FUNCTIONS(flagday::OneWindow)
};

QString whyWaiting(const QString& dataFolder, const QString& computer) {
    const QString folder = QDir::toNativeSeparators(dataFolder);
    return computer.isEmpty()
               ? OneWindow::tr("Flag Day is already open with the data folder %1, but does not "
                               "answer. This goes on by itself as soon as it answers or is closed.")
                     .arg(folder)
               : OneWindow::tr(
                     "The data folder %1 is in use on the computer %2. Flag Day will start by "
                     "itself when it is closed there, or a minute after that computer has stopped.")
                     .arg(folder, computer);
}

} // namespace

storage::FolderLock::Outcome takeOrHandOver(storage::FolderLock& lock, const QString& dataFolder,
                                            const QByteArray& request) {
    using enum storage::FolderLock::Outcome;
    constexpr int patienceMs = 5000;
    constexpr int quickPollMs = 20;
    constexpr int slowPollMs = 500;

#ifdef Q_OS_WIN
    // Only the program that the player has just started may give the foreground away.
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    auto outcome = lock.takeOrAsk(request);
    for (const QDeadlineTimer patience(patienceMs);
         outcome == Waiting && lock.otherComputer().isEmpty() && !patience.hasExpired();) {
        QThread::msleep(quickPollMs);
        outcome = lock.takeOrAsk(request);
    }
    if (outcome != Waiting) {
        return outcome;
    }

    // Preferences would write to a folder that is not ours.
    const wording::Language language(QSettings(dataFolder + "/settings.ini", QSettings::IniFormat)
                                         .value(ui::languageKey)
                                         .toString());
    const QString reason = whyWaiting(dataFolder, lock.otherComputer());
    qWarning("%s", qUtf8Printable(reason));
    QMessageBox box(QMessageBox::Information, QApplication::applicationDisplayName(), reason,
                    QMessageBox::Cancel);
    box.setTextFormat(Qt::PlainText);
    QTimer again;
    QObject::connect(&again, &QTimer::timeout, &box, [&] {
        outcome = lock.takeOrAsk(request);
        if (outcome != Waiting) {
            again.stop();
            box.accept();
        }
    });
    again.start(slowPollMs);
    box.exec();
    return outcome;
}

void bringToFront(QWidget& window) {
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
    // A desktop that refuses can still mark the window in its task bar.
    QApplication::alert(&window);
}

} // namespace flagday
