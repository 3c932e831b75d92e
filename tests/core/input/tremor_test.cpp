#include "tests/core/input/scan_rig.h"
#include "tests/support/suite.h"

namespace flagday {

class TremorTest : public QObject {
    Q_OBJECT

    /// Holds the switch for so long, and then lets go of it for `gap`.
    static void falter(ScanRig& rig, Millis held, Millis gap) {
        rig.scanner.press(Switch::Main, rig.now);
        rig.wait(held);
        rig.scanner.release(Switch::Main, rig.now);
        rig.wait(gap);
    }

private slots:
    void aHoldWithGapsMakesOneChoice() {
        for (const ScanMode mode : allScanModes) {
            for (const Millis gap : {10ms, 60ms, 199ms}) {
                ScanRig rig({.mode = mode, .stepTime = 10s});
                for (int part = 0; part < 5; ++part) {
                    falter(rig, 600ms, gap);
                }
                rig.wait(11s);
                QCOMPARE(rig.chosen(), "[a]");
            }
        }
    }

    void gapsDoNotBreakAMinimumHold() {
        ScanRig rig({.minimumHold = 1s});
        falter(rig, 600ms, 60ms);
        QCOMPARE(rig.chosen(), "");
        falter(rig, 600ms, 1s);
        QCOMPARE(rig.chosen(), "[a]");
    }

    void lettingGoChoosesWhatWasLitThen() {
        ScanRig rig({.mode = ScanMode::HoldToScan});
        falter(rig, 1490ms, 1s);
        QCOMPARE(rig.heard(), "[a]");
    }

    void noPressAnswersAQuestionWithinASecond() {
        for (const bool woken : {false, true}) {
            ScanRig rig({.stepTime = 300ms, .firstDelay = 0ms, .ignoreTime = 0ms});
            rig.scanner.offer(ScanRig::page(), Offer::Question, rig.now);
            if (woken) {
                rig.wait(1h);
                rig.tap();
                rig.heard();
            }
            rig.wait(999ms);
            rig.tap();
            QCOMPARE(rig.chosen(), "");
            const QString first = rig.lit();
            rig.wait(300ms);
            rig.tap();
            QCOMPARE(rig.chosen(), '[' + first + ']');
        }
    }

    void aCellThatAsksIsAQuestionToo() {
        ScanRig rig;
        rig.scanner.offer(
            {.children = {{.kind = Choice::Kind::Cell, .children = {ScanRig::leaf("dig")}}}},
            Offer::NewPage, rig.now);
        falter(rig, 50ms, 600ms);
        falter(rig, 50ms, 600ms);
        QCOMPARE(rig.chosen(), "");
        rig.tap();
        QCOMPARE(rig.chosen(), "[dig]");
    }

    void theFrameFollowsItsStopWhenThePageMovesIt() {
        ScanRig rig;
        rig.pick("c");
        Choice page = ScanRig::page();
        std::swap(page.children.front(), page.children.back());
        rig.scanner.offer(page, Offer::SamePage, rig.now);
        QCOMPARE(rig.lit(), "c");
    }

    void theIgnoreTimeOutlastsTheLongestBounce() {
        QCOMPARE(suggestIgnoreTime({}), std::nullopt);
        QCOMPARE(suggestIgnoreTime(std::array{80ms}), 500ms);
        QCOMPARE(suggestIgnoreTime(std::array{300ms, 650ms, 410ms}), 1000ms);
    }
};

FLAGDAY_SUITE(TremorTest)

} // namespace flagday

#include "tremor_test.moc"
