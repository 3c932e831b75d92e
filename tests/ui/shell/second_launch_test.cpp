#include "core/formats/files.h"
#include "core/storage/players/roster.h"
#include "tests/support/suite.h"
#include "tests/ui/support/boards.h"

#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

namespace flagday::test {

/// The real program, started more than once on a data folder.
class SecondLaunchTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 30'000;

    struct Launch : QProcess {
        Launch(const QString& workingFolder, const QStringList& arguments) {
            setWorkingDirectory(workingFolder);
            start(FLAGDAY_PROGRAM, arguments);
        }
        ~Launch() override {
            kill();
            waitForFinished();
        }
        Q_DISABLE_COPY_MOVE(Launch)

        bool endsWell() {
            return waitForFinished(patienceMs) && exitStatus() == NormalExit && exitCode() == 0;
        }
    };

    static bool comesToHave(const QTemporaryDir& folder, const char* setting,
                            const QString& value) {
        return QTest::qWaitFor(
            [&] {
                const QVariant found =
                    QSettings(folder.filePath("data/settings.ini"), QSettings::IniFormat)
                        .value(setting);
                return found.toString() == value;
            },
            patienceMs);
    }

private slots:
    void theRunningWindowTakesTheRequest() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("mail"));
        QVERIFY(!formats::writeFile(folder.filePath("board é.txt"), threeSteps));
        QVERIFY(!formats::writeFile(folder.filePath("mail/board é.txt"), twoMines));
        Launch first(folder.path(), {"--data-dir", "data", "board é.txt"});
        QVERIFY(comesToHave(folder, "play/lastGame", "rwb"));

        QVERIFY(
            Launch(folder.filePath("mail"), {"--data-dir", "../data", "board é.txt"}).endsWell());
        QVERIFY(comesToHave(folder, "play/lastGame", "sweeper"));
        QVERIFY(Launch(folder.path(), {"--data-dir", "data", "--dwell", threeSteps}).endsWell());
        QVERIFY(comesToHave(folder, "play/lastGame", "rwb") &&
                comesToHave(folder, "dwell/on", "true"));
        QVERIFY(Launch(folder.path(), {"--data-dir", "data", "--one-switch"}).endsWell());
        QVERIFY(comesToHave(folder, "switch/on", "true"));
        first.terminate();
        QVERIFY(first.endsWell() && !QFile::exists(folder.filePath("data/flagday.lock")));
    }

    void aShortcutStartsOrBringsItsPlayer() {
        const QTemporaryDir folder;
        const QString data = folder.filePath("data");
        QVERIFY(storage::Roster(data).add("Zoë B", 0));
        const auto comesToPlay = [&](storage::PlayerId id) {
            return QTest::qWaitFor([&] { return storage::Roster(data).last() == id; }, patienceMs);
        };
        Launch first(folder.path(), {"--data-dir", "data", "--player", "zoë b", "--one-switch"});
        QVERIFY(comesToPlay(2));
        QVERIFY(
            Launch(folder.path(), {"--data-dir", "data", "--player", "1", threeSteps}).endsWell());
        QVERIFY(comesToPlay(1) && comesToHave(folder, "play/lastGame", "rwb"));
        QVERIFY(Launch(folder.path(), {"--data-dir", "data", "--player", "Newcomer", "--dwell"})
                    .endsWell());
        QVERIFY(comesToPlay(3));
        QCOMPARE(storage::Roster(data).at(3).name, "Newcomer");
        QVERIFY(Launch(folder.path(), {"--data-dir", "data", "--one-switch"}).endsWell());
        QVERIFY(comesToPlay(2));
        first.terminate();
        QVERIFY(first.endsWell() && storage::Roster(data).all().size() == 3);
        QVERIFY(comesToHave(folder, "switch/on", "") && comesToHave(folder, "dwell/on", ""));
    }

    void theHelpAndTheVersionNeedNoDisplay() {
        QProcessEnvironment noDisplay;
        noDisplay.insert("QT_QPA_PLATFORM", "xcb");
        for (const auto& [option, answer] :
             {std::pair("--version", "flagday 1."), std::pair("--help", "--one-switch")}) {
            QProcess program;
            program.setProcessEnvironment(noDisplay);
            program.start(FLAGDAY_PROGRAM, {option});
            QVERIFY(program.waitForFinished(patienceMs));
            QVERIFY(program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0);
            QVERIFY(program.readAllStandardOutput().contains(answer));
        }
    }

    void aCrashLeavesNoLockInTheWay() {
        const QTemporaryDir folder;
        {
            const Launch killed(folder.path(), {"--data-dir", "data", threeSteps});
            QVERIFY(comesToHave(folder, "play/lastGame", "rwb"));
        }
        QVERIFY(QFile::exists(folder.filePath("data/flagday.lock")));
        const Launch next(folder.path(), {"--data-dir", "data", twoMines});
        QVERIFY(comesToHave(folder, "play/lastGame", "sweeper"));
    }

    void aFolderInUseOnAnotherComputerIsWaitedFor() {
        const QTemporaryDir folder;
        const QString lock = folder.filePath("data/flagday.lock");
        QVERIFY(QDir(folder.path()).mkdir("data"));
        QVERIFY(!formats::writeFile(lock, "4711\nflagday\nroom-12\nits-id\nits-boot\n"));
        Launch waiting(folder.path(), {"--data-dir", "data", twoMines});
        QByteArray said;
        QVERIFY(QTest::qWaitFor(
            [&] {
                return (said += waiting.readAllStandardError())
                    .contains("in use on the computer room-12");
            },
            patienceMs));
        QVERIFY(!QFile::exists(folder.filePath("data/flagday.sqlite")));
        QVERIFY(QFile::remove(lock) && comesToHave(folder, "play/lastGame", "sweeper"));
        QVERIFY(!waiting.waitForFinished(500));
    }
};

FLAGDAY_SUITE(SecondLaunchTest)

} // namespace flagday::test

#include "second_launch_test.moc"
