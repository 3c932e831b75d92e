#include "tests/support/suite.h"
#include "tests/ui/sound/pitch.h"
#include "tests/ui/support/player.h"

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
        std::set<audio::Samples> sounds;
        for (int cue = 0; cue <= static_cast<int>(Cue::ScanChosen); ++cue) {
            const audio::Samples samples = ui::renderCue(static_cast<Cue>(cue), atari::Tv::Pal);
            QCOMPARE_GT(std::ranges::max(samples), 400);
            QCOMPARE_LT(std::abs(samples.back()), 50);
            QVERIFY(sounds.insert(samples).second);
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
        QCOMPARE(player.window().findChild<QLabel*>("notice")->text(), "Sound is off.");
        player.key(Qt::Key_M, Qt::ControlModifier);
        player.key(Qt::Key_Right);
        QCOMPARE(player.heard, QList{Cue::Step});
    }

    void noDeviceMeansNoComplaint() {
        QTest::failOnWarning(QRegularExpression("[Aa]udio|Timer"));
        Listener player;
        player.window().sound().play(Cue::RwbWin);
        player.window().sound().queue(audio::Samples(960, 1000));
        QTest::qWait(100);
        QCOMPARE(player.heard.size(), 1);
    }
};

FLAGDAY_SUITE(CuesTest)
#include "cues_test.moc"
