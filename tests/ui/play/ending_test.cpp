#include "tests/support/suite.h"
#include "tests/ui/support/boards.h"
#include "ui/access/speech/voice.h"

#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace flagday::test {

/// How the real program ends.
class EndingTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 30'000;

    /// Returns once the program has set about the board.
    void launch(const QString& folder, const QProcessEnvironment& environment) {
        QSettings settings(folder + "/settings.ini", QSettings::IniFormat);
        settings.setValue("switch/speech", true);
        settings.sync();
        program_.setProcessEnvironment(environment);
        program_.start(FLAGDAY_PROGRAM, {"--one-switch", "--data-dir", folder, twoMines});
        const auto begun = [&] {
            settings.sync();
            return settings.contains("play/lastGame");
        };
        QVERIFY(QTest::qWaitFor(begun, patienceMs));
    }

    void checkEndsCleanly(const QString& folder) {
        program_.terminate();
        QVERIFY(program_.waitForFinished(patienceMs));
        QVERIFY(program_.exitStatus() == QProcess::NormalExit && program_.exitCode() == 0);
        QVERIFY(
            QSettings(folder + "/settings.ini", QSettings::IniFormat).contains("window/geometry"));
        QVERIFY(!QFile::exists(folder + "/flagday.sqlite-wal"));
    }

    QProcess program_;

private slots:
    void aTermSignalEndsItEvenWhenSpeechAndSoundNeverAnswer() {
        const QTemporaryDir folder;
        // A socket that takes connections and says nothing.
        sockaddr_un address{AF_UNIX};
        const QByteArray path = folder.filePath("stuck").toUtf8();
        qstrncpy(address.sun_path, path.constData(), sizeof address.sun_path);
        const int stuck = socket(AF_UNIX, SOCK_STREAM, 0);
        const auto closer = qScopeGuard([stuck] { close(stuck); });
        QVERIFY(bind(stuck, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
        QVERIFY(listen(stuck, 8) == 0);

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SPEECHD_ADDRESS", "unix_socket:" + path);
        environment.insert("PULSE_SERVER", "unix:" + path);
        launch(folder.path(), environment);
        for (int caller = 0; caller < (ui::hasSystemVoice() ? 2 : 1); ++caller) {
            pollfd waiting{stuck, POLLIN};
            QCOMPARE(poll(&waiting, 1, patienceMs), 1);
            calls_ << accept(stuck, nullptr, nullptr);
        }
        checkEndsCleanly(folder.path());
    }

    void cleanupTestCase() { std::ranges::for_each(calls_, close); }

private:
    QList<int> calls_;
};

FLAGDAY_SUITE(EndingTest)

} // namespace flagday::test

#include "ending_test.moc"
