#include "core/base/random.h"
#include "tests/core/input/scan_rig.h"
#include "tests/support/suite.h"

namespace flagday {

class ScannerTest : public QObject {
    Q_OBJECT

private slots:
    void theVeryFirstCycleWorksInEveryMode() {
        for (const ScanMode mode : allScanModes) {
            for (const Millis hold : {0ms, 200ms}) {
                for (const QString name : {"a", "c"}) {
                    ScanRig rig({.mode = mode, .minimumHold = hold});
                    rig.pick(name);
                    QCOMPARE(rig.heard().remove('>'), name == "a" ? "[a]" : "..[c]");
                }
            }
        }
    }

    void everyGroupCanBeLeftAndTheScanGoesOnFromIt() {
        for (const ScanMode mode : allScanModes) {
            ScanRig rig({.mode = mode});
            rig.pick("G");
            QCOMPARE(rig.scanner.group().name, "G");
            rig.pick("<");
            const Choice* next = rig.scanner.lit() ? rig.scanner.lit() : rig.scanner.upcoming(1)[0];
            QCOMPARE(next->name, "G");
            QCOMPARE(rig.chosen(), "");
            rig.pick("G");
            rig.pick("y");
            QCOMPARE(rig.chosen(), "[y]");
        }
    }

    void theStepIntervalEqualsItsSettingWhateverTheOtherTimers() {
        for (const Millis other : {0ms, 100ms, 700ms, 5000ms}) {
            ScanRig rig({ScanMode::Automatic, 300ms, other, other, 2 * other});
            QCOMPARE(rig.scanner.deadline(), rig.now + 300ms + other);
            rig.pick("G");
            rig.nextDeadline();
            for (const char* name : {"y", "<"}) {
                QCOMPARE(rig.lit(), name);
                QCOMPARE(rig.scanner.deadline(), rig.now + 300ms);
                rig.nextDeadline();
            }
            QCOMPARE(rig.scanner.deadline(), rig.now + 300ms + other);
        }
    }

    void aLongIgnoreTimeLeavesTheFirstStopInReach() {
        ScanRig rig({.stepTime = 300ms, .firstDelay = 0ms, .ignoreTime = 2s});
        rig.pick("G");
        rig.wait(2299ms);
        rig.tap();
        QCOMPARE(rig.chosen(), "[x]");
    }

    void aLongHoldMakesOneChoice() {
        for (const ScanMode mode : allScanModes) {
            ScanRig rig({.mode = mode, .stepTime = 1200ms});
            for (int repeat = 0; repeat < 100; ++repeat) {
                rig.scanner.press(Switch::Main, rig.now);
                rig.wait(30ms);
            }
            rig.scanner.release(Switch::Main, rig.now);
            rig.wait(5s);
            QCOMPARE(rig.chosen(), mode == ScanMode::HoldToScan ? "[c]" : "[a]");
        }
    }

    void quickPressesSkipNoCue() {
        ScanRig rig({.mode = ScanMode::TwoSwitches});
        for (int press = 0; press < 10; ++press) {
            rig.tap(1ms, Switch::Step);
        }
        QCOMPARE(rig.heard(), "..|..|..|.");
        QVERIFY(!rig.scanner.deadline());
    }

    void aLateTimerSkipsNoStop() {
        ScanRig rig;
        rig.scanner.advance(rig.now + 1499ms);
        QCOMPARE(rig.lit(), "a");
        rig.scanner.advance(rig.now + 60s);
        QCOMPARE(rig.heard(), ".");
        QCOMPARE(rig.scanner.deadline(), rig.now + 61s);
    }

    void aTremorIsNoPress() {
        for (const ScanMode mode : allScanModes) {
            ScanRig rig({.mode = mode, .minimumHold = 200ms});
            rig.tap(199ms);
            rig.wait(1200ms);
            QCOMPARE(rig.heard(), "");
        }
    }

    void theChoiceIsWhatWasLitAtThePress() {
        ScanRig rig({.minimumHold = 800ms});
        rig.wait(1400ms);
        rig.tap(900ms);
        QCOMPARE(rig.heard(), "[a]");
    }

    void aPressDoesNotFallOnAPageThatCameUpUnderIt() {
        ScanRig rig({.minimumHold = 800ms});
        rig.scanner.press(Switch::Main, rig.now);
        rig.scanner.offer({.children = {ScanRig::leaf("quit")}}, Offer::SamePage, rig.now);
        rig.wait(1s);
        rig.scanner.release(Switch::Main, rig.now);
        QCOMPARE(rig.chosen(), "");
    }

    void ignoredPressesAreDroppedAndNotQueued() {
        ScanRig rig;
        rig.tap();
        rig.wait(499ms);
        rig.tap(600ms);
        QCOMPARE(rig.heard(), "[a]");
        rig.tap();
        QCOMPARE(rig.heard(), "[a]");
    }

    void leavesAGroupAfterTwoIdleLoopsAndRestsAfterThree() {
        ScanRig rig;
        rig.pick("G");
        rig.heard();
        for (int step = 0; step < 6; ++step) {
            QCOMPARE(rig.scanner.group().name, "G");
            rig.nextDeadline();
        }
        QCOMPARE(rig.heard(), "..|..|");
        QCOMPARE(rig.lit(), "G");
        rig.wait(1h);
        QCOMPARE(rig.heard(), ".|..|..|z");
        QVERIFY(rig.scanner.resting() && !rig.scanner.lit() && !rig.scanner.deadline());
    }

    void theWakingPressChoosesNothing() {
        for (const ScanMode mode : allScanModes) {
            ScanRig rig({.mode = mode});
            rig.scanner.rest();
            rig.scanner.offer(ScanRig::page(), Offer::NewPage, rig.now);
            rig.tap(100ms);
            rig.tap(100ms);
            rig.wait(3s);
            QCOMPARE(rig.chosen(), "z!");
        }
    }

    void aSwitchThatSticksComesToRest() {
        ScanRig rig({.mode = ScanMode::HoldToScan});
        rig.scanner.press(Switch::Main, rig.now);
        rig.wait(1h);
        rig.tap();
        QCOMPARE(rig.chosen(), "z");
    }

    void unpluggingAHeldSwitchChoosesNothing() {
        ScanRig rig({.mode = ScanMode::HoldToScan});
        rig.scanner.press(Switch::Main, rig.now);
        rig.scanner.rest();
        rig.scanner.release(Switch::Main, rig.now);
        QCOMPARE(rig.heard(), "z");
    }

    void stopsWithoutFocusAndWakesByFocusOrSwitch() {
        ScanRig rig;
        rig.scanner.setFocused(false, rig.now);
        rig.wait(1h);
        rig.scanner.setFocused(true, rig.now);
        QCOMPARE(rig.heard(), "z!>");
        rig.scanner.setFocused(false, rig.now);
        rig.wait(1s);
        rig.tap();
        rig.scanner.setFocused(true, rig.now);
        QCOMPARE(rig.heard(), "z!>");
        rig.wait(1h);
        rig.scanner.setFocused(false, rig.now);
        rig.scanner.setFocused(true, rig.now);
        QVERIFY(rig.scanner.resting());
    }

    void waitsForSpeechButNotForEver() {
        ScanRig rig;
        rig.scanner.setSpeaking(15s, rig.now);
        rig.wait(4s);
        rig.scanner.setSpeaking(0s, rig.now);
        QCOMPARE(rig.heard(), "");
        QCOMPARE(rig.scanner.deadline(), rig.now + 1s);
        rig.scanner.setSpeaking(15s, rig.now);
        rig.wait(20s);
        QCOMPARE(rig.heard(), ".");
    }

    void keepsItsPlaceAndPaceOnTheSamePage() {
        ScanRig rig;
        rig.pick("G");
        for (int press = 0; press < 3; ++press) {
            rig.pick("y");
            const auto deadline = rig.scanner.deadline();
            rig.scanner.offer(ScanRig::page(), Offer::SamePage, rig.now + 100ms);
            QCOMPARE(rig.scanner.deadline(), deadline);
        }
        QCOMPARE(rig.heard(), ".>.[y][y][y]");
        rig.scanner.offer(ScanRig::page(), Offer::NewPage, rig.now);
        QCOMPARE(rig.lit() + rig.heard(), "a>");
    }

    void showsTheNextStopsAndSkipsEmptyGroups() {
        ScanRig rig;
        Choice page = ScanRig::page();
        page.children.insert(page.children.begin(), Choice{.children = {Choice{}}});
        rig.scanner.offer(page, Offer::NewPage, rig.now);
        const auto next = rig.scanner.upcoming(5);
        QVERIFY(rig.lit() == "a" && next.size() == 2 && next[0]->name == "G" &&
                next[1]->name == "c");
        QCOMPARE(rig.scanner.upcoming(1).size(), 1U);
    }

    void choosesOnlyWhatIsLitWhateverIsDoneToIt() {
        Random random(3);
        ScanRig rig;
        const std::array pages{ScanRig::page(), Choice{}, ScanRig::page().children[1]};
        int choices = 0;
        for (int turn = 0; turn < 100'000; ++turn) {
            const QString lit = rig.lit();
            const auto which = static_cast<Switch>(random.below(2));
            rig.now += Millis(random.below(600));
            switch (random.below(12)) {
            case 0:
                rig.scanner.offer(pages[random.below(3)], Offer(random.below(2)), rig.now);
                break;
            case 1: rig.scanner.setFocused(random.below(4) > 0, rig.now); break;
            case 2:
                rig.scanner.configure({.mode = allScanModes[random.below(4)],
                                       .minimumHold = Millis(300 * random.below(2))},
                                      rig.now);
                break;
            case 3:
            case 4:
            case 5: rig.scanner.press(which, rig.now); break;
            case 6:
            case 7:
            case 8: rig.scanner.release(which, rig.now); break;
            default: rig.scanner.advance(rig.now);
            }
            if (const QString heard = rig.heard(); heard.contains('[')) {
                QCOMPARE(heard, '[' + lit + ']');
                ++choices;
            }
        }
        QVERIFY(choices > 500);
    }
};

FLAGDAY_SUITE(ScannerTest)

} // namespace flagday

#include "scanner_test.moc"
