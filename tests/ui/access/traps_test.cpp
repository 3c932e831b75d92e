#include "core/storage/library/library.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/access/fixtures.h"
#include "ui/kit/commands/command_ids.h"

namespace flagday::test {

using namespace std::chrono_literals;

class TrapsTest : public QObject {
    Q_OBJECT

    /// A long hold has gaps in it, and half of the presses bounce.
    static void pressAtRandom(SwitchPlayer& player, Random& random) {
        const auto hold = [&](int millis, int thenOff) {
            QTest::keyPress(player.window().windowHandle(), Qt::Key_Space);
            player.wait(Millis(millis));
            QTest::keyRelease(player.window().windowHandle(), Qt::Key_Space);
            player.wait(Millis(thenOff));
        };
        for (int parts = random.below(8) == 0 ? random.below(6) : 0; parts > 0; --parts) {
            hold(random.below(1600), random.between(40, 190));
        }
        if (random.coin()) {
            hold(random.below(300), random.between(50, 900));
        }
        hold(random.below(300), random.below(6000));
    }

    /// As a player would who reads the screen: the way out of a question is its last answer or its
    /// first.
    static bool findHome(SwitchPlayer& player) {
        for (int tries = 0; tries < 20 && player.surface() != "home"; ++tries) {
            if (player.stage().surface() == player.stage().page()
                    ? !player.command(ui::command::home)
                    : !std::ranges::any_of(
                          QStringList{"Keep as a draft", "Close", "Cancel", "Stay"},
                          [&](const QString& answer) { return player.choose(answer); }) &&
                          !player.choose([](const Choice&) { return true; })) {
                player.wait(20s);
            }
        }
        return player.surface() == "home";
    }

private slots:
    void afterRandomPressesHomeAndAGameAreInReach_data() {
        QTest::addColumn<int>("seed");
        const int seeds = qEnvironmentVariable("FLAGDAY_RANDOM_RUNS", "4").toInt();
        for (int seed = 1; seed <= seeds; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void afterRandomPressesHomeAndAGameAreInReach() {
        QFETCH(const int, seed);
        SwitchPlayer player(true);
        const auto kept = player.context().store.library.add({minedBoard(smallMinefield), "Mine"});
        // In every second run they share the computer, and may choose somebody else by mistake.
        if (seed % 2 == 0) {
            holdToStart(player);
            player.addPlayer("Mouse", Access::Direct);
            player.addPlayer("Gaze", Access::Dwell);
        }
        Random random(seed);
        while (player.time.now() < 5min) {
            pressAtRandom(player, random);
        }
        QVERIFY(player.window().isVisible());
        // Whatever is on trial runs out.
        if (player.surface() == "trial" || player.surface() == "greeting") {
            player.wait(2min);
        }
        QCOMPARE(player.context().players.current().id, storage::firstPlayer);
        if (player.window().oneSwitch().scanner() == nullptr) {
            holdToStart(player);
        }
        QVERIFY2(findHome(player), qPrintable(player.surface()));
        QVERIFY(player.choose("free.sweeper"));
        while (player.stage().surface() != player.stage().page()) {
            QVERIFY(player.choose([](const Choice&) { return true; }));
        }
        QCOMPARE(player.surface(), "play");
        QVERIFY(player.context().store.library.board(*kept));
    }

    void theHoldWorksAfterATapHasStartedAGame() {
        SwitchPlayer player(true);
        player.tap();
        player.tap();
        QCOMPARE(player.surface(), "play");
        const int tapped = movesMade(player);
        holdToStart(player);
        QCOMPARE(movesMade(player), tapped);
        QVERIFY(findHome(player));
    }

    void quitAsksAndThenWaits() {
        SwitchPlayer player;
        QVERIFY(player.command("app.quit"));
        QCOMPARE(player.lit(), "Cancel");
        QVERIFY(player.choose("Quit") && player.choose("Stay"));
        player.wait(20s);
        QVERIFY(player.window().isVisible());
        QVERIFY(player.command("app.quit") && player.choose("Quit"));
        player.wait(20s);
        QVERIFY(!player.window().isVisible());
    }

    void theFirstStopAfterAMineTakesItBackWithTheOthersHidden() {
        SwitchPlayer player;
        player.open(smallMinefield);
        QVERIFY(player.choose(Cell{0, 0}) && player.choose(Cell{1, 0}));
        QCOMPARE(rowsOf(player.picture()), "1X###/#####/#####/#####");
        QCOMPARE(player.lit(), "Take it back");
        QVERIFY(player.choose("Take it back"));
        QCOMPARE(rowsOf(player.picture()), "1F###/#####/#####/#####");
        QVERIFY(player.choose(Cell{3, 2}) && player.choose("Show the mines"));
        QCOMPARE(rowsOf(player.picture()), "1F###/#####/###X#/#####");
    }

    void thinkKeepsTheBoardInSightAndCostsNoSteps() {
        SwitchPlayer player;
        player.open(smallMinefield);
        QVERIFY(player.choose(Cell{0, 0}) && player.choose("Think"));
        player.wait(5min);
        QCOMPARE(player.picture().tiles[(Cell{0, 0})], Tile::Open1);
        QCOMPARE(player.session().round().scanSteps(), 0);
        player.tap();
        QCOMPARE(movesMade(player), 1);
        QVERIFY(player.scanner().lit() != nullptr);
    }

    void aNewSetUpSkipsProvenMines() {
        SwitchPlayer player;
        player.open("@.../..../.*../....");
        QVERIFY(player.choose(Cell{0, 0}) && player.choose(Cell{0, 2}));
        QVERIFY(!player.choose(Cell{1, 2}));
    }

    void theScanCanWaitAfterEveryChoice() {
        SwitchPlayer player;
        player.context().preferences.set(ui::setting::waitAfterChoice, true);
        player.open(redLadder);
        QVERIFY(player.choose(Cell{0, 4}));
        player.wait(1min);
        QVERIFY(player.scanner().waiting());
        QCOMPARE(player.picture().header.status, Status::Playing);
    }

    void theKeyboardOffersEarlierTitles() {
        SwitchPlayer player;
        QVERIFY(player.choose("Design") && player.choose("new.rwb"));
        QVERIFY(player.choose("Title") && player.spell("Maze"));
        QVERIFY(player.choose("Title") && player.choose("Clear"));
        QCOMPARE(player.lit(), "Maze");
    }
};

FLAGDAY_SUITE(TrapsTest)

} // namespace flagday::test

#include "traps_test.moc"
