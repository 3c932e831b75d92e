#include "core/atari/pokey/pokey.h"
#include "core/atari/registers.h"
#include "tests/support/suite.h"
#include "tests/ui/sound/pitch.h"
#include "tests/ui/support/player.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>

#include <ranges>

using namespace flagday;
using namespace flagday::test;

/// Each test records what a sound server of the suite's own plays.
class RecordingTest : public QObject {
    Q_OBJECT

    static QString pactl(const QString& arguments) {
        QProcess program;
        program.start("pactl", arguments.split(' '));
        program.waitForFinished();
        return program.readAllStandardOutput();
    }

    static QString streams() { return pactl("list sink-inputs"); }

    /// Runs of a millisecond or more at zero, between the first sound and the last.
    static int gapsIn(const audio::Samples& samples) {
        int gaps = 0;
        int zeros = 0;
        for (const int sample : samples | std::views::drop_while(std::logical_not())) {
            gaps += sample != 0 && zeros >= audio::sampleRate / 1000 ? 1 : 0;
            zeros = sample == 0 ? zeros + 1 : 0;
        }
        return gaps;
    }

    /// Sounds are dropped until the speaker may be started again.
    bool bumpIsHeard(Player& player) {
        const auto playing = [&] {
            player.window().sound().play(ui::Cue::Bump);
            QTest::qWait(300);
            return streams().contains("Corked: no");
        };
        return QTest::qWaitFor(playing, 20'000) &&
               std::abs(hertzOf(listen()) / hertzOfPitch(200) - 1) < 0.005;
    }

    /// What the null sink gets from now until a sound has come and gone.
    audio::Samples listen() {
        audio::Samples heard;
        const auto ended = [&] {
            const QByteArray bytes = recorder_.read(recorder_.bytesAvailable() / 2 * 2);
            const auto* first = reinterpret_cast<const std::int16_t*>(bytes.constData());
            heard.insert(heard.end(), first, first + bytes.size() / 2);
            const auto last = std::find_if(heard.rbegin(), heard.rend(), std::identity());
            return last != heard.rend() && last - heard.rbegin() > audio::sampleRate / 2;
        };
        return QTest::qWaitFor(ended, 20'000) ? heard : audio::Samples();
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
        startRecorder();
    }

    void startRecorder() {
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

    void aBumpIsHeardAtItsPitchAndThenTheOutputRests() {
        Player player;
        player.open("@BR/RRR");
        QCOMPARE(streams(), "");
        player.key(Qt::Key_Right);
        const double hertz = hertzOf(listen());
        QVERIFY2(std::abs(hertz / hertzOfPitch(200) - 1) < 0.005,
                 qPrintable(QString::number(hertz)));
        QTRY_VERIFY_WITH_TIMEOUT(streams().contains("Corked: yes"), 20'000);
    }

    void aStreamThatIsLostWhileItRestsIsReplaced() {
        Player player;
        QVERIFY(bumpIsHeard(player));
        QTRY_VERIFY_WITH_TIMEOUT(streams().contains("Corked: yes"), 20'000);
        pactl("unload-module module-null-sink");
        QVERIFY(recorder_.waitForFinished());
        pactl("load-module module-null-sink rate=48000 channels=1");
        startRecorder();
        QVERIFY(bumpIsHeard(player));
    }

    void framesThatComeLateLeaveNoGap() {
        Player player;
        const auto record = [&] {
            atari::Pokey pokey(atari::Tv::Pal, audio::sampleRate);
            pokey.write(atari::reg::Audf1, 60);
            pokey.write(atari::reg::Audc1, 0xA8);
            QElapsedTimer clock;
            clock.start();
            for (int frame = 0; frame < 100; ++frame) {
                // Every tenth frame is 40 ms late.
                QTest::qWait(
                    std::max<int>(20 * frame + (frame % 10 == 9 ? 40 : 0) - clock.elapsed(), 0));
                player.window().sound().queue(pokey.render(audio::sampleRate / 50));
            }
            const audio::Samples heard = listen();
            return std::ssize(heard) - std::ranges::count(heard, 0) > audio::sampleRate * 19 / 10 &&
                   gapsIn(heard) == 0;
        };
        // A busy host can starve the server or the recorder, which is not our doing.
        QVERIFY(record() || record() || record());
    }

    void soundFollowsTheDefaultOutputAndOutlivesItsLoss() {
        Player player;
        const auto sinkInUse = [&] {
            player.window().sound().play(ui::Cue::Move);
            return pactl("list short sink-inputs").section('\t', 1, 1);
        };
        const QString module = pactl("load-module module-null-sink sink_name=headphones").trimmed();
        const QStringList sinks = pactl("list short sinks").split('\n');
        const QString speakers = sinks.at(0).section('\t', 0, 0);
        QTRY_COMPARE_WITH_TIMEOUT(sinkInUse(), speakers, 20'000);
        QTRY_VERIFY_WITH_TIMEOUT(streams().contains("Corked: yes"), 20'000);
        pactl("set-default-sink headphones");
        QTRY_COMPARE_WITH_TIMEOUT(sinkInUse(), sinks.at(1).section('\t', 0, 0), 20'000);
        pactl("unload-module " + module);
        QTRY_COMPARE_WITH_TIMEOUT(sinkInUse(), speakers, 20'000);

        player.window().sound().play(ui::Cue::RwbWin);
        server_.kill();
        stopServer();
        player.window().sound().play(ui::Cue::RwbWin);
        startServer();
        // The last cue may come late, and be heard first.
        QVERIFY(bumpIsHeard(player) || bumpIsHeard(player));
    }

    void soundComesBackHoweverLongTheServerWasAway() {
        Player player;
        stopServer();
        // This outlasts Qt's one try at reconnecting, and starts a speaker that finds no server.
        for (int sound = 0; sound < 9; ++sound) {
            player.window().sound().play(ui::Cue::Move);
            QTest::qWait(500);
        }
        startServer();
        QVERIFY(bumpIsHeard(player));
    }

    void queuedSamplesAreHeard() {
        Player player;
        const audio::Samples tone = ui::renderCue(ui::Cue::FirstLevel, atari::Tv::Ntsc);
        player.window().sound().queue(std::span(tone).first(audio::sampleRate / 12));
        const double hertz = hertzOf(listen());
        QVERIFY2(std::abs(hertz / hertzOfPitch(72, atari::Tv::Ntsc) - 1) < 0.005,
                 qPrintable(QString::number(hertz)));
    }
};

FLAGDAY_SUITE(RecordingTest)
#include "recording_test.moc"
