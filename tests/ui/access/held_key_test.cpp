#include "core/storage/scores/rounds.h"
#include "tests/support/suite.h"
#include "tests/ui/access/fixtures.h"

#include <QProcess>
#include <QStandardPaths>

namespace flagday::test {

/// The real program under a real X server, whose key repeat Qt reports as fresh presses.
class HeldKeyTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 60'000;

    bool xdotool(const QString& arguments) const {
        QProcess process;
        process.setProcessEnvironment(environment_);
        process.start("xdotool", arguments.split(' '));
        return process.waitForFinished(patienceMs) && process.exitCode() == 0;
    }

    static int movesSaved(const QString& folder) {
        const auto rounds = storage::Store(folder).rounds.list();
        return rounds.empty() ? 0 : rounds.front().moves;
    }

    QProcess server_;
    QProcess program_;
    QProcessEnvironment environment_ = QProcessEnvironment::systemEnvironment();

private slots:
    void init() {
        for (const char* tool : {"Xvfb", "xdotool"}) {
            SKIP_UNLESS(!QStandardPaths::findExecutable(tool).isEmpty(), "needs Xvfb and xdotool");
        }
        server_.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset"});
        while (!server_.canReadLine()) {
            QVERIFY(server_.waitForReadyRead(patienceMs));
        }
        environment_.insert("DISPLAY", ":" + server_.readLine().trimmed());
        environment_.insert("QT_QPA_PLATFORM", "xcb");
    }

    void cleanup() {
        for (QProcess* process : {&program_, &server_}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    void aThreeSecondHoldMakesOneChoice() {
        const QTemporaryDir folder;
        {
            ui::Preferences preferences(folder.path());
            preferences.setValue("rwb/taught", true);
            // Up stays lit throughout, and no false press would be ignored.
            ui::SwitchSetup{{.stepTime = longestStepTime, .ignoreTime = Millis(0)}}.store(
                preferences);
        }
        QFile board(folder.filePath("ladder.flagday"));
        QVERIFY(board.open(QIODevice::WriteOnly) && board.write(redLadder) > 0);
        board.close();
        program_.setProcessEnvironment(environment_);
        program_.start(FLAGDAY_PROGRAM,
                       {board.fileName(), "--one-switch", "--data-dir", folder.path()});

        QVERIFY(xdotool("search --sync --onlyvisible --class flagday windowfocus --sync sleep 1"));
        QVERIFY(xdotool("keydown space sleep 3 keyup space sleep 0.5 key space key ctrl+q"));
        QVERIFY(program_.waitForFinished(patienceMs));
        // One for the hold, and one for the tap that shows a second choice would have counted.
        QCOMPARE(movesSaved(folder.path()), 2);
    }
};

FLAGDAY_SUITE(HeldKeyTest)

} // namespace flagday::test

#include "held_key_test.moc"
