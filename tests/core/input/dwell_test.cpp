#include "core/base/random.h"
#include "core/input/dwell.h"
#include "tests/support/suite.h"

namespace flagday {

using namespace std::chrono_literals;

class DwellTest : public QObject {
    Q_OBJECT

    /// A sample every 20 ms. Returns how many choices were made.
    int gaze(Dwell::Point at, Millis duration, int tremble = 0) {
        int choices = 0;
        for (const Millis end = now_ + duration; now_ < end; now_ += 20ms) {
            dwell_.point({at.x + random_.between(-tremble, tremble),
                          at.y + random_.between(-tremble, tremble)},
                         now_);
            choices += dwell_.advance(now_) ? 1 : 0;
        }
        return choices;
    }

    Dwell dwell_;
    Millis now_{};
    Random random_{1};

private slots:
    void init() { dwell_ = {}; }

    void aTremblingRestChoosesOnceInItsMiddle() {
        QCOMPARE(gaze({100, 100}, 1100ms, 14), 0);
        QVERIFY(std::hypot(dwell_.place()->x - 100, dwell_.place()->y - 100) < 8);
        QCOMPARE(gaze({100, 100}, 10s, 14), 1);
        QCOMPARE(gaze({200, 100}, 2s, 14), 1);
    }

    void aGlanceKeepsTheRestAndALookAwayEndsIt() {
        QCOMPARE(gaze({100, 100}, 1s) + gaze({400, 300}, 100ms), 0);
        QCOMPARE(gaze({100, 100}, 200ms), 1);
        QCOMPARE(gaze({200, 100}, 1s) + gaze({400, 300}, 300ms) + gaze({200, 100}, 1s), 0);
    }

    void aPointerOnItsWayChoosesNothing() {
        int choices = 0;
        for (int x = 0; x < 1000; x += 10) {
            choices += gaze({1. * x, 100}, 100ms);
        }
        QCOMPARE(choices, 0);
    }

    void aPointerThatHasLeftChoosesNothing() {
        gaze({100, 100}, 1s);
        dwell_.lose();
        QVERIFY(!dwell_.advance(now_ + 5s));
    }
};

FLAGDAY_SUITE(DwellTest)

} // namespace flagday

#include "dwell_test.moc"
