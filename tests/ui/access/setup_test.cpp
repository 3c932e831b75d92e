#include "core/input/tremor.h"
#include "tests/support/suite.h"
#include "tests/ui/access/fixtures.h"
#include "tests/ui/devices/virtual_pad.h"

#include <QWindow>

namespace flagday::test {

class SetupTest : public QObject {
    Q_OBJECT

    static bool scanning(const Player& player) {
        return player.window().oneSwitch().scanner() != nullptr;
    }

    static ui::SwitchSetup stored(const Player& player) {
        return ui::SwitchSetup::stored(player.context().preferences);
    }

    static void trySlowerSteps(SwitchPlayer& player) {
        QVERIFY(player.command(ui::command::switchSettings));
        QVERIFY(player.choose("Much more", "Step time"));
        QCOMPARE(player.scanner().settings().stepTime, Millis(1000));
        QVERIFY(player.choose("Try these changes"));
        QCOMPARE(player.scanner().settings().stepTime, Millis(2000));
        QCOMPARE(stored(player), ui::SwitchSetup());
    }

    static void startLearning(SwitchPlayer& player, const char* which) {
        QVERIFY(player.command(ui::command::switchSettings));
        QVERIFY(player.choose(which));
        QCOMPARE(player.surface(), "learnSwitch");
    }

private slots:
    void theHomeHoldActsOnRelease() {
        Player player;
        QWindow* window = player.window().windowHandle();
        const QWidget* button = player.control("Progress");
        const QPoint onButton = button->mapTo(&player.window(), button->rect().center());
        QTest::mousePress(window, Qt::LeftButton, {}, onButton);
        player.wait(Millis(9000));
        QCOMPARE(player.surface(), "letGo");
        QVERIFY(!scanning(player));
        QTest::mouseRelease(window, Qt::LeftButton, {}, onButton);
        player.wait(KeyDebouncer::settleTime + longestGap);
        QVERIFY(scanning(player));
        QCOMPARE(player.stage().page()->objectName(), "home");
    }

    void aClickWhoseReleaseIsLostStartsNothing() {
        Player player;
        QWindow* window = player.window().windowHandle();
        const QPoint place = player.stage().mapTo(&player.window(), QPoint(2, 2));
        QTest::mousePress(window, Qt::LeftButton, {}, place);
        QMouseEvent move(QEvent::MouseMove, place, window->mapToGlobal(place), Qt::NoButton,
                         Qt::NoButton, {});
        QCoreApplication::sendEvent(window, &move);
        player.wait(Millis(9000));
        QCOMPARE(player.surface(), "home");
        QTest::mouseRelease(window, Qt::LeftButton, {}, place);
    }

    void aShortHoldStartsNothing() {
        SwitchPlayer player(true);
        player.down();
        player.wait(Millis(2900));
        player.up();
        player.wait(Millis(1000));
        QVERIFY(!scanning(player));
    }

    void theSwitchLeavesScanningOnlyIfAnotherWayConfirms() {
        SwitchPlayer player;
        for (const char* id : {ui::command::oneSwitch, ui::command::dwell}) {
            QVERIFY(player.command(id) && !scanning(player));
            player.wait(Millis(30'000));
            QVERIFY(scanning(player));
        }
        QVERIFY(player.command(ui::command::oneSwitch));
        player.click("Keep");
        player.relaunch();
        QVERIFY(!scanning(player));
        holdToStart(player);
        QVERIFY(scanning(player));
    }

    void escLendsTheMouseAndTheSettingsEndScanningForGood() {
        SwitchPlayer player;
        player.key(Qt::Key_Escape);
        QVERIFY(!scanning(player));
        player.relaunch();
        QVERIFY(scanning(player));
        player.key(Qt::Key_Escape);
        player.stage().run(ui::command::switchSettings);
        player.click("One-switch scanning");
        player.relaunch();
        QVERIFY(!scanning(player));
    }

    void aConfirmedPaceIsKept() {
        SwitchPlayer player;
        trySlowerSteps(player);
        QVERIFY(player.choose("Keep"));
        QCOMPARE(stored(player).scan.stepTime, Millis(2000));
        QCOMPARE(player.scanner().settings().stepTime, Millis(2000));
    }

    void anUnconfirmedPaceChangesBack() {
        SwitchPlayer player;
        trySlowerSteps(player);
        player.wait(Millis(30'000));
        QCOMPARE(player.surface(), "settings");
        QCOMPARE(player.scanner().settings(), ScanSettings());
        QCOMPARE(player.control(ui::setting::stepTime.key)->accessibleName(), "Step time: 1.0 s");
    }

    void onlyTheSwitchCanConfirm() {
        SwitchPlayer player;
        trySlowerSteps(player);
        player.chooseByKeys("Keep");
        player.wait(Millis(30'000));
        QCOMPARE(player.scanner().settings(), ScanSettings());
    }

    void aCarerWithAMouseNeedsNoTrial() {
        Player player;
        player.stage().run(ui::command::switchSettings);
        player.click("Much more");
        QCOMPARE(stored(player).scan.stepTime, Millis(2000));
    }

    /// F1 is also the shortcut of a page, which must not open.
    void aLearnedKeyWorksOnAShortTap() {
        SwitchPlayer player;
        startLearning(player, ui::setting::mainSwitch);
        player.tap(Qt::Key_F1);
        player.switchKey = Qt::Key_F1;
        QVERIFY(player.choose("Keep"));
        player.relaunch();
        player.open(redLadder);
        player.key(Qt::Key_F1);
        QCOMPARE(player.surface(), "play");
        QCOMPARE(movesMade(player), 1);
    }

    void aLearnedKeyThatIsNeverPressedAgainIsForgotten() {
        SwitchPlayer player;
        startLearning(player, ui::setting::mainSwitch);
        player.tap(Qt::Key_J);
        player.wait(Millis(30'000));
        QCOMPARE(stored(player), ui::SwitchSetup());
        QVERIFY(player.command("app.home"));
        QCOMPARE(player.surface(), "home");
    }

    void aJoystickWithNoMappingCanStartTheScanAndBeLearned() {
        SwitchPlayer player(true);
        VirtualPad box(player, VirtualPad::Kind::SwitchBox);
        box.setButton(3, true);
        player.wait(Millis(3000));
        box.setButton(3, false);
        player.wait(longestGap);
        QCOMPARE(player.surface(), "welcome");
        QVERIFY(player.choose("Start at one step a second") && player.choose("Dig at one press"));

        startLearning(player, ui::setting::mainSwitch);
        box.tap(3);
        player.step();
        box.tap(3);
        QVERIFY(ui::isJoystickInput(stored(player).main));
        player.open(redLadder);
        for (const char* surface : {"firstLesson", "play"}) {
            QCOMPARE(player.surface(), surface);
            player.wait(questionGuard);
            box.tap(3);
        }
        QCOMPARE(movesMade(player), 1);
    }

    void aMouseButtonCanBeTheSecondSwitch() {
        SwitchPlayer player;
        startLearning(player, ui::setting::stepSwitch);
        for (const auto* lit : {"Change back", "Keep"}) {
            QTest::mouseClick(player.window().windowHandle(), Qt::MiddleButton);
            player.wait(Millis(1100));
            QCOMPARE(player.lit(), lit);
        }
        player.tap();
        QCOMPARE(stored(player).scan.mode, ScanMode::TwoSwitches);
        QCOMPARE(stored(player).nameOf(Switch::Step), "Middle click");
    }
};

FLAGDAY_SUITE(SetupTest)

} // namespace flagday::test

#include "setup_test.moc"
