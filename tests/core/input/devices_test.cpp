#include "core/input/key_debouncer.h"
#include "core/input/scanner_settings.h"
#include "core/input/stick.h"
#include "tests/support/suite.h"

namespace flagday {

using namespace std::chrono_literals;

class DevicesTest : public QObject {
    Q_OBJECT

    using Edges = std::vector<KeyEdge>;

private slots:
    void suggestsAStepTimeFromReactions() {
        QCOMPARE(suggestStepTime(std::array{600ms, 700ms}), 1000ms);
        QCOMPARE(suggestStepTime(std::array{1000ms}), 1600ms);
        QCOMPARE(suggestStepTime(std::array{50ms}), shortestStepTime);
        QCOMPARE(suggestStepTime(std::array{9000ms}), longestStepTime);
        QVERIFY(!suggestStepTime({}));
    }

    void aKeyThatRepeatsGoesDownAndUpOnce() {
        KeyDebouncer key;
        QCOMPARE(key.press(0ms), Edges{KeyEdge::Down});
        for (Millis now = 500ms; now < 3s; now += 40ms) {
            key.release(now);
            QVERIFY(key.advance(now + 5ms).empty() && key.press(now + 6ms).empty());
        }
        key.release(3s);
        QCOMPARE(key.deadline(), 3030ms);
        QCOMPARE(key.advance(3030ms), Edges{KeyEdge::Up});
        QVERIFY(!key.deadline());
    }

    void twoShortTapsAreTwoEvenIfTheTimerIsLate() {
        KeyDebouncer key;
        key.release(0ms);
        QCOMPARE(key.press(100ms), Edges{KeyEdge::Down});
        key.release(101ms);
        QCOMPARE(key.press(200ms), Edges({KeyEdge::Up, KeyEdge::Down}));
    }

    void aStickPushesOnceBeyondItsDeadZone() {
        Stick stick;
        QVERIFY(!stick.tilt(0.3, -0.39, 0ms));
        QCOMPARE(stick.tilt(0.3, -0.41, 0ms), Direction::Up);
        for (const auto& [x, y] :
             {std::pair{0.0, -0.38}, {0.0, -0.42}, {0.72, -0.7}, {1.0, -1.0}}) {
            QVERIFY(!stick.tilt(x, y, 0ms));
        }
        QCOMPARE(stick.tilt(1, 0, 0ms), Direction::Right);
        QVERIFY(!stick.tilt(0, 0, 0ms) && !stick.deadline());
        QCOMPARE(stick.tilt(1, 0, 0ms), Direction::Right);
    }

    void aHeldStickRepeats() {
        Stick stick({.repeatDelay = 300ms, .repeatInterval = 100ms});
        stick.tilt(0, 1, 0ms);
        stick.tilt(0, 0.9, 200ms);
        QVERIFY(!stick.advance(299ms));
        QCOMPARE(stick.advance(300ms), Direction::Down);
        QCOMPARE(stick.deadline(), 400ms);

        Stick single({.repeatInterval = 0ms});
        QVERIFY(single.tilt(-1, 0, 0ms) && !single.advance(1h));
    }
};

FLAGDAY_SUITE(DevicesTest)

} // namespace flagday

#include "devices_test.moc"
