#include "tests/support/suite.h"
#include "tests/ui/sound/pitch.h"
#include "tests/ui/support/player.h"

#include <QProcess>
#include <QStandardPaths>

using namespace flagday;
using namespace flagday::test;

class RecordingTest : public QObject {
    Q_OBJECT

    static QString pactl(const QString& arguments) {
        QProcess program;
        program.start("pactl", arguments.split(' '));
        program.waitForFinished();
        return program.readAllStandardOutput();
    }

    static QString playingStreams() { return pactl("list sink-inputs"); }

    /// What the null sink gets from now until a sound has come and gone.
    ui::Samples listen() {
        ui::Samples heard;
        const auto ended = [&] {
            const QByteArray bytes = recorder_.read(recorder_.bytesAvailable() / 2 * 2);
            const auto* first = reinterpret_cast<const std::int16_t*>(bytes.constData());
            heard.insert(heard.end(), first, first + bytes.size() / 2);
            const auto last = std::find_if(heard.rbegin(), heard.rend(), std::identity());
            return last != heard.rend() && last - heard.rbegin() > ui::sampleRate / 2;
        };
        return QTest::qWaitFor(ended, 20'000) ? heard : ui::Samples();
    }

    void startServer() {
        const QString socket = folder_.filePath("socket");
        QFile::remove(socket);
        qputenv("PULSE_SERVER", "unix:" + socket.toUtf8());
        qputenv("LC_ALL", "C.UTF-8");
        server_.setEnvironment({"HOME=" + folder_.path(), "XDG_RUNTIME_DIR=" + folder_.path()});
        server_.start("pulseaudio",
                      {"-n", "--use-pid-file=no", "--exit-idle-time=60", "--realtime=no",
                       "--high-priority=no", "-L", "module-null-sink rate=48000 channels=1", "-L",
                       "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(socket), 20'000);
        recorder_.start("parec", {"--device=null.monitor", "--raw", "--format=s16ne",
                                  "--rate=48000", "--channels=1", "--latency-msec=20"});
        QVERIFY(recorder_.waitForReadyRead(20'000));
    }

    void stopServer() {
        for (QProcess* process : {&recorder_, &server_}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    QTemporaryDir folder_;
    QProcess server_;
    QProcess recorder_;

private slots:
    void initTestCase() {
        SKIP_UNLESS(!QStandardPaths::findExecutable("pulseaudio").isEmpty(), "No pulseaudio");
        startServer();
    }

    void cleanupTestCase() { stopServer(); }

    void aBumpIsHeardAtItsPitchAndThenTheOutputIsClosed() {
        Player player;
        player.open("@BR/RRR");
        QCOMPARE(playingStreams(), "");
        player.key(Qt::Key_Right);
        const double hertz = hertzOf(listen());
        QVERIFY2(std::abs(hertz / hertzOfPitch(200) - 1) < 0.005,
                 qPrintable(QString::number(hertz)));
        QTRY_COMPARE_WITH_TIMEOUT(playingStreams(), "", 20'000);
    }

    void soundFollowsTheDefaultOutputAndOutlivesItsLoss() {
        Player player;
        const auto heardOnNull = [&] {
            player.window().sound().play(ui::Cue::Bump);
            return std::abs(hertzOf(listen()) / hertzOfPitch(200) - 1) < 0.005;
        };
        const auto sinkInUse = [&] {
            player.window().sound().play(ui::Cue::Move);
            return pactl("list short sink-inputs").section('\t', 1, 1);
        };
        const QString module = pactl("load-module module-null-sink sink_name=headphones").trimmed();
        QTRY_COMPARE_WITH_TIMEOUT(sinkInUse(), "0", 20'000);
        pactl("set-default-sink headphones");
        QTRY_COMPARE_WITH_TIMEOUT(sinkInUse(), "1", 20'000);
        pactl("unload-module " + module);
        QTRY_COMPARE_WITH_TIMEOUT(sinkInUse(), "0", 20'000);

        player.window().sound().play(ui::Cue::RwbWin);
        server_.kill();
        stopServer();
        player.window().sound().play(ui::Cue::RwbWin);
        startServer();
        // The last cue may come late, and be heard first.
        QVERIFY(heardOnNull() || heardOnNull());
    }

    void queuedSamplesAreHeard() {
        Player player;
        const ui::Samples tone = ui::renderCue(ui::Cue::FirstLevel, atari::Tv::Ntsc);
        player.window().sound().queue(std::span(tone).first(ui::sampleRate / 12));
        const double hertz = hertzOf(listen());
        QVERIFY2(std::abs(hertz / hertzOfPitch(72, atari::Tv::Ntsc) - 1) < 0.005,
                 qPrintable(QString::number(hertz)));
    }
};

FLAGDAY_SUITE(RecordingTest)
#include "recording_test.moc"
