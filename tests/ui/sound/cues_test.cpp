#include "core/atari/pokey/pokey.h"
#include "core/atari/registers.h"
#include "tests/support/suite.h"
#include "tests/ui/sound/pitch.h"
#include "tests/ui/support/player.h"
#include "ui/sound/mixer.h"

#include <set>

using namespace flagday;
using namespace flagday::test;
using ui::Cue;

namespace {

struct Listener : Player {
    Listener() {
        QObject::connect(&window().sound(), &ui::Sound::played, [this](Cue cue) { heard << cue; });
    }

    QList<Cue> heard;
};

} // namespace

class CuesTest : public QObject {
    Q_OBJECT

private slots:
    void tonesHaveTheListingsPitches() {
        for (const atari::Tv tv : {atari::Tv::Pal, atari::Tv::Ntsc}) {
            for (const auto& [cue, pitch] : {std::pair(Cue::FirstLevel, 72),
                                             {Cue::SecondLevel, 79},
                                             {Cue::ThirdLevel, 86},
                                             {Cue::Marker, 9},
                                             {Cue::Bump, 200}}) {
                const double ratio = hertzOf(ui::renderCue(cue, tv)) / hertzOfPitch(pitch, tv);
                QVERIFY2(std::abs(ratio - 1) < (pitch < 10 ? 0.02 : 0.005),
                         qPrintable(QString("pitch %1 is off by %2").arg(pitch).arg(ratio)));
            }
        }
    }

    void everyCueIsAudibleUnlikeTheOthersAndEndsWithoutAClick() {
        std::set<ui::Samples> sounds;
        for (int cue = 0; cue <= static_cast<int>(Cue::ScanChosen); ++cue) {
            const ui::Samples samples = ui::renderCue(static_cast<Cue>(cue), atari::Tv::Pal);
            QCOMPARE_GT(std::ranges::max(samples), 400);
            QCOMPARE_LT(std::abs(samples.back()), 50);
            QVERIFY(sounds.insert(samples).second);
        }
    }

    void cuesAddUpAndRestartWithoutCuttingEachOtherOff() {
        ui::Mixer mixer;
        mixer.play(Cue::RwbWin, {1, 2, 3, 30000});
        mixer.play(Cue::ScanTick, {10, 20});
        QCOMPARE(mixer.take(1, 1), (ui::Samples{33}));
        mixer.play(Cue::ScanTick, {10, 20});
        QCOMPARE(mixer.take(4, 1), (ui::Samples{36, 69, INT16_MAX, 0}));
        QVERIFY(mixer.isSilent());
    }

    void aStreamThatRunsAheadDoesNotLag() {
        ui::Mixer mixer;
        mixer.queue(ui::Samples(ui::sampleRate, 1));
        // After that one cut there is room again.
        mixer.queue({2});
        QCOMPARE(mixer.take(ui::Mixer::reserve + 1, 1).back(), 6);
        QVERIFY(mixer.isSilent());
    }

    void aStreamThatComesLateHasNoGapAndKeepsItsRests() {
        constexpr std::size_t frame = ui::sampleRate / 50;
        ui::Mixer mixer;
        mixer.queue(ui::Samples(frame));
        QVERIFY(mixer.isSilent());
        ui::Samples sent(ui::Mixer::reserve);
        ui::Samples heard;
        // After the first, the frames come in fours, and every seventh is a rest.
        for (int now = 0, made = 0; now < 200; ++now) {
            for (; now % 4 == 0 && made <= now; ++made) {
                mixer.queue(ui::Samples(frame, made % 7 == 6 ? 0 : 8));
                sent.insert(sent.end(), frame, made % 7 == 6 ? 0 : 24);
            }
            std::ranges::copy(mixer.take(frame, 1), std::back_inserter(heard));
        }
        sent.resize(heard.size());
        QVERIFY(heard == sent);
    }

    void fourVoicesAtFullVolumeDoNotClip() {
        for (const std::uint8_t pitch : {0, 9, 60, 255}) {
            atari::Pokey pokey(atari::Tv::Pal, ui::sampleRate);
            for (int voice = 0; voice < 4; ++voice) {
                pokey.write(atari::reg::Audf1 + 2 * voice, pitch);
                pokey.write(atari::reg::Audc1 + 2 * voice, 0xAF);
            }
            ui::Mixer mixer;
            mixer.queue(pokey.render(ui::sampleRate / 10));
            const auto [least, most] =
                std::ranges::minmax(mixer.take(ui::Mixer::longestBacklog, 1));
            QVERIFY2(least > INT16_MIN && most < INT16_MAX && most > 10'000,
                     qPrintable(QString::number(most)));
        }
    }

    void eachGameSoundsItsOwnEvents() {
        Listener player;
        player.open("@BR/BRR");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_F, Qt::Key_Right, Qt::Key_F}) {
            player.key(key);
        }
        QCOMPARE(std::exchange(player.heard, {}),
                 (QList{Cue::Bump, Cue::Flip, Cue::Step, Cue::Flip}));

        player.open("@..*./...*./*****");
        player.click(Cell{0, 0});
        player.click({3, 0}, Qt::RightButton);
        player.key(Qt::Key_Down);
        player.key(Qt::Key_Return);
        QCOMPARE(player.heard,
                 (QList{Cue::Start, Cue::Flood, Cue::Marker, Cue::Move, Cue::Explosion}));
    }

    void changingSweepersLevelSounds() {
        Listener player;
        player.click("change.sweeper");
        player.heard.clear();
        player.stage().surface()->findChild<ui::Stepper*>()->step(1);
        QCOMPARE(player.heard, QList{Cue::SecondLevel});
    }

    void hiddenMinesAreNotHeard() {
        QList<QList<Cue>> heard;
        for (const char* board : {"@*.../...*./.....", "@..../*..../..*.*"}) {
            Listener player;
            player.open(board);
            for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Right, Qt::Key_F, Qt::Key_Down}) {
                player.key(key);
            }
            heard << player.heard;
        }
        QCOMPARE(heard[0].size(), 5);
        QCOMPARE(heard[0], heard[1]);
    }

    void muteSilencesUntilItIsTurnedOff() {
        Listener player;
        player.open("@RRR/RRRR");
        player.key(Qt::Key_M, Qt::ControlModifier);
        player.key(Qt::Key_Right);
        QVERIFY(player.heard.isEmpty());
        player.key(Qt::Key_M, Qt::ControlModifier);
        player.key(Qt::Key_Right);
        QCOMPARE(player.heard, QList{Cue::Step});
    }

    void noDeviceMeansNoComplaint() {
        QTest::failOnWarning(QRegularExpression("[Aa]udio|Timer"));
        Listener player;
        player.window().sound().play(Cue::RwbWin);
        player.window().sound().queue(ui::Samples(960, 1000));
        QTest::qWait(100);
        QCOMPARE(player.heard.size(), 1);
    }
};

FLAGDAY_SUITE(CuesTest)
#include "cues_test.moc"
