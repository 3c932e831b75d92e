#include "tests/support/suite.h"
#include "tests/ui/access/fixtures.h"
#include "tests/ui/devices/virtual_pad.h"

#include <QMenuBar>
#include <QWindow>

namespace flagday::test {

class ScanningTest : public QObject {
    Q_OBJECT

    static void set(const Player& player, auto setting, auto value) {
        player.context().preferences.set(setting, value);
        Player::settle();
    }

    static void setMode(const Player& player, ScanMode mode) {
        set(player, ui::setting::scanMode, static_cast<int>(mode));
    }

private slots:
    void theFirstCycleWorksInEveryMode_data() {
        QTest::addColumn<ScanMode>("mode");
        QTest::newRow("automatic") << ScanMode::Automatic;
        QTest::newRow("hold") << ScanMode::HoldToScan;
        QTest::newRow("step") << ScanMode::StepAndWait;
        QTest::newRow("two") << ScanMode::TwoSwitches;
    }

    /// Each chooses the second stop, which is Right.
    void theFirstCycleWorksInEveryMode() {
        QFETCH(ScanMode, mode);
        SwitchPlayer player;
        setMode(player, mode);
        player.open(redLadder);
        if (mode == ScanMode::Automatic) {
            player.wait(Millis(1600));
            player.tap();
        } else if (mode == ScanMode::HoldToScan) {
            player.down();
            player.wait(Millis(1600));
            player.up();
        } else if (mode == ScanMode::StepAndWait) {
            player.tap();
            player.tap();
            player.wait(Millis(1000));
        } else {
            player.tap(Qt::Key_Return);
            player.tap();
        }
        QCOMPARE(movesMade(player), 1);
        QCOMPARE(player.picture().cursor, (Cell{1, 5}));
    }

    void stepsKeepTheirTimeBesideTheGameClockAndOtherDelays() {
        SwitchPlayer player;
        set(player, ui::setting::stepTime, 7);
        set(player, ui::setting::ignoreTime, 20);
        set(player, ui::setting::minimumHold, 3);
        player.open(smallMinefield);
        QVERIFY(player.choose(Cell{0, 0}));
        std::vector<Millis> steps;
        connect(&player.window().sound(), &ui::Sound::played, this,
                [&] { steps.push_back(player.time.now()); });
        player.wait(Millis(3800));
        QCOMPARE(steps.size(), 5U);
        for (std::size_t index = 1; index < steps.size(); ++index) {
            QCOMPARE(steps[index] - steps[index - 1], Millis(700));
        }
        QCOMPARE(player.session().round().scanSteps(), 5);
    }

    void aTremorChoosesNothing() {
        SwitchPlayer player;
        set(player, ui::setting::minimumHold, 3);
        player.open(redLadder);
        player.tap();
        QCOMPARE(movesMade(player), 0);

        // Pressed just before the scan would move on, and held past that moment.
        player.wait(Millis(1400));
        player.down();
        player.wait(Millis(300));
        player.up();
        QCOMPARE(player.picture().cursor, (Cell{0, 4}));

        player.down();
        player.wait(Millis(900));
        player.up();
        QCOMPARE(movesMade(player), 1);
    }

    void aGroupCanBeLeftWithoutEffect() {
        SwitchPlayer player;
        player.step();
        const QString group = player.lit();
        player.tap();
        for (std::size_t steps = player.scanner().group().children.size(); steps > 1; --steps) {
            player.step();
        }
        QCOMPARE(player.lit(), "Back out");
        player.tap();
        QCOMPARE(player.lit(), group);

        player.wait(Millis(500));
        player.tap();
        for (std::size_t steps = 2 * player.scanner().group().children.size(); steps > 0; --steps) {
            QVERIFY(player.lit() != group);
            player.step();
        }
        QCOMPARE(player.lit(), group);
        QCOMPARE(player.surface(), "home");
    }

    void restStopsTheClockAndTheWakingPressChoosesNothing() {
        SwitchPlayer player;
        player.open(redLadder);
        player.tap();
        QVERIFY(player.session().round().ticking());
        player.wait(Millis(30'000));
        QVERIFY(player.scanner().resting());
        QVERIFY(!player.session().round().ticking());

        player.tap();
        QVERIFY(player.session().round().ticking());
        QVERIFY(player.lit().startsWith("Up"));
        QCOMPARE(movesMade(player), 1);
    }

    void losingFocusStopsEverythingUntilAJoystickWakesTheWindow() {
        SwitchPlayer player;
        VirtualPad box(player, VirtualPad::Kind::SwitchBox);
        player.open(redLadder);
        player.tap();
        QWidget other;
        other.show();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        int tones = 0;
        connect(&player.window().sound(), &ui::Sound::played, &other, [&] { ++tones; });
        player.wait(Millis(5000));
        QCOMPARE(tones, 0);
        QVERIFY(!player.session().round().ticking());

        box.tap(2);
        QVERIFY(QTest::qWaitForWindowActive(&player.window()));
        QVERIFY(player.session().round().ticking());
        QCOMPARE(movesMade(player), 1);
    }

    void unpluggingAHeldSwitchChoosesNothing() {
        SwitchPlayer player;
        setMode(player, ScanMode::HoldToScan);
        VirtualPad box(player, VirtualPad::Kind::SwitchBox);
        player.open(redLadder);
        box.setButton(0, true);
        box.unplug();
        QVERIFY(player.scanner().resting());
        QCOMPARE(movesMade(player), 0);
    }

    void aClickAnywhereIsTheSwitchAndNothingElse() {
        SwitchPlayer player;
        player.open(smallMinefield);
        QWindow* window = player.window().windowHandle();
        const QPoint mine = player.view().mapTo(&player.window(), player.pointOf({3, 2}));
        QTest::mouseMove(window, mine);
        QTest::mouseClick(window, Qt::RightButton, {}, mine);
        QTest::mouseDClick(window, Qt::LeftButton, {}, mine);
        QCOMPARE(movesMade(player), 1);
        QCOMPARE(player.picture().cursor, (Cell{0, 0}));

        player.key(Qt::Key_Escape);
        QCOMPARE(player.window().oneSwitch().scanner(), nullptr);
        QCOMPARE(player.surface(), "play");
        player.wait(Millis(100));
        QTest::mouseClick(window, Qt::RightButton, {},
                          player.view().mapTo(&player.window(), player.pointOf({3, 2})));
        QCOMPARE((player.picture().tiles[{3, 2}]), Tile::Flag);
    }

    void wordThatScanningIsOffEndsWhenItIsOnAgain() {
        const SwitchPlayer player;
        const auto* notice = player.window().findChild<QLabel*>("notice");
        player.key(Qt::Key_Escape);
        QVERIFY(notice->isVisible() && notice->text().startsWith("Scanning is off"));
        player.key(Qt::Key_F8);
        QVERIFY(notice->isHidden());
    }

    void theSwitchClosesAMenuThatACarerLeftOpen() {
        SwitchPlayer player;
        player.open(redLadder);
        auto* menu = player.window().menuBar()->findChild<QMenu*>();
        menu->popup({});
        player.tap();
        QVERIFY(!menu->isVisible());
        QCOMPARE(movesMade(player), 0);
        player.wait(Millis(500));
        QVERIFY(player.choose(Cell{0, 4}));
        QCOMPARE(movesMade(player), 1);
    }

    void flaggingIsAMode() {
        SwitchPlayer player;
        player.open(smallMinefield);
        QVERIFY(player.choose(Cell{0, 0}));
        QVERIFY(player.choose("Flag mode"));
        QVERIFY(player.choose(Cell{1, 0}));
        QCOMPARE((player.picture().tiles[{1, 0}]), Tile::Flag);
        QVERIFY(player.choose("Stop flagging"));
        QVERIFY(!player.choose(Cell{1, 0}));
        set(player, ui::setting::offerFlagMode, false);
        QVERIFY(!player.choose("Flag mode"));
    }

    void aDigCanAskForASecondPress() {
        SwitchPlayer player;
        set(player, ui::setting::confirmDig, true);
        player.open(smallMinefield);
        player.tap();
        QCOMPARE(movesMade(player), 0);
        QCOMPARE(player.lit(), "Dig here");
        player.wait(Millis(1000));
        player.tap();
        QCOMPARE(movesMade(player), 1);
    }

    void rowsComeFirstWhenAskedFor() {
        SwitchPlayer player;
        set(player, ui::setting::scanOrder, 1);
        player.open(smallMinefield);
        QCOMPARE(player.lit(), "Row 1, columns 1 to 5");
    }

    void provenMinesCanBeSkipped() {
        SwitchPlayer player;
        set(player, ui::setting::skipProvenMines, true);
        player.open(smallMinefield);
        for (const Cell cell : {Cell{0, 0}, Cell{0, 1}, Cell{1, 1}}) {
            QVERIFY(player.choose(cell));
        }
        QVERIFY(!player.choose(Cell{1, 0}));
    }
};

FLAGDAY_SUITE(ScanningTest)

} // namespace flagday::test

#include "scanning_test.moc"
