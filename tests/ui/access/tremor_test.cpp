#include "tests/support/suite.h"
#include "tests/ui/access/fixtures.h"
#include "tests/ui/devices/virtual_pad.h"

#include <QSignalSpy>

namespace flagday::test {

using namespace std::chrono_literals;

class TremorTest : public QObject {
    Q_OBJECT

    static void setSpace(Player& player, bool down, Millis then) {
        QTest::keyEvent(down ? QTest::Press : QTest::Release, player.window().windowHandle(),
                        Qt::Key_Space);
        player.wait(then);
    }

    /// Every press of this hand comes twice.
    static void pressTwice(Player& player) {
        for (int press = 0; press < 2; ++press) {
            setSpace(player, true, 80ms);
            setSpace(player, false, press == 0 ? 570ms : 40ms);
        }
    }

    static void waitFor(SwitchPlayer& player, const std::function<bool()>& seen) {
        for (int tenths = 0; tenths < 200 && !seen(); ++tenths) {
            player.wait(100ms);
        }
        QVERIFY(seen());
    }

    static void chooseTwice(SwitchPlayer& player, const QString& stop) {
        waitFor(player, [&] {
            return player.lit() == stop && player.time.now() >= player.scanner().ignoresUntil();
        });
        pressTwice(player);
    }

private slots:
    void gapsDoNotBreakTheHoldOrSpendAFlip_data() {
        QTest::addColumn<int>("gapAt");
        QTest::addColumn<bool>("joystick");
        for (const int gapAt : {300, 1000, 1470, 1700, 2970, 3200}) {
            QTest::addRow("Space at %d", gapAt) << gapAt << false;
            QTest::addRow("joystick at %d", gapAt) << gapAt << true;
        }
    }

    void gapsDoNotBreakTheHoldOrSpendAFlip() {
        QFETCH(const int, gapAt);
        QFETCH(const bool, joystick);
        Player player;
        std::optional<VirtualPad> box;
        if (joystick) {
            box.emplace(player, VirtualPad::Kind::SwitchBox);
        }
        const auto set = [&](bool down, Millis then) {
            box ? box->setButton(0, down) : setSpace(player, down, 50ms);
            player.wait(then - 50ms);
        };
        player.open(redLadder);
        set(true, Millis(gapAt));
        set(false, 60ms);
        set(true, Millis(5000 - gapAt));
        QCOMPARE(player.surface(), "letGo");
        set(false, 400ms);
        QCOMPARE(player.surface(), "welcome");
        QCOMPARE(movesMade(player), 0);
    }

    void aTapStillFlipsAtOnceAndASlowPressSoonAfter() {
        Player player;
        player.open("RB/@R");
        setSpace(player, true, 100ms);
        setSpace(player, false, 40ms);
        QCOMPARE(movesMade(player), 1);
        setSpace(player, true, 1400ms);
        setSpace(player, false, 1s);
        QVERIFY(movesMade(player) == 2 && player.surface() == "play");
    }

    void thePaceTestMeasuresTheBounce() {
        SwitchPlayer player(true);
        holdToStart(player);
        chooseTwice(player, "Find my pace");
        for (int press = 0; press < 5; ++press) {
            waitFor(player, [&] { return player.text().contains("Now!"); });
            player.wait(900ms);
            pressTwice(player);
        }
        waitFor(player, [&] { return player.surface() == "trial"; });
        chooseTwice(player, "Keep");
        const ScanSettings kept = ui::SwitchSetup::stored(player.context().preferences).scan;
        QVERIFY(kept.ignoreTime == 1s && kept.stepTime >= 1400ms && kept.stepTime <= 1600ms);
        QCOMPARE(player.surface(), "offerConfirm");
    }

    void aDoublePressDoesNotConfirmItsOwnDig() {
        SwitchPlayer player;
        player.context().preferences.set(ui::setting::confirmDig, true);
        player.open(smallMinefield);
        pressTwice(player);
        QCOMPARE(movesMade(player), 0);
        chooseTwice(player, "Dig here");
        QCOMPARE(movesMade(player), 1);
    }
};

FLAGDAY_SUITE(TremorTest)

} // namespace flagday::test

#include "tremor_test.moc"
