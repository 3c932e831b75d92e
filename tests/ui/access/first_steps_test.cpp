#include "core/storage/scores/rounds.h"
#include "core/storage/scores/scores.h"
#include "tests/support/suite.h"
#include "tests/ui/access/fixtures.h"
#include "ui/access/scan_driver.h"
#include "ui/kit/commands/command_ids.h"

namespace flagday::test {

using namespace std::chrono_literals;

class FirstStepsTest : public QObject {
    Q_OBJECT

    static constexpr std::array stepNames{"The whole game", "Step 1: any press makes a good move",
                                          "Step 2: only good moves are scanned"};

    static void pickAsCarer(const Player& player, int step) {
        player.stage().run(ui::command::switchSettings);
        Player::settle();
        player.click(stepNames.at(step));
        player.click("Back");
    }

    static bool won(const Player& player) { return player.picture().header.status == Status::Won; }

private slots:
    void inStepOneEveryPressMovesAndIsCheered() {
        for (const char* game : {"Red, White and Blue", "Sweeper"}) {
            SwitchPlayer player(true);
            pickAsCarer(player, 1);
            QCOMPARE(ui::scanStops(player.stage()).size(), 2U);
            QVERIFY(player.choose(game));
            for (int presses = 0; !won(player); ++presses) {
                // However long the child takes, the scan has not come to rest.
                player.wait(presses == 1 ? 2min : 2s);
                const Picture before = player.picture();
                QVERIFY(presses < 25 && player.control("cheer") == nullptr);
                if (presses % 2 == 0) {
                    player.tap();
                } else {
                    QTest::mouseClick(player.window().windowHandle(), Qt::RightButton);
                }
                QVERIFY(player.picture().tiles != before.tiles &&
                        player.control("cheer") != nullptr);
            }
            QVERIFY(player.text().contains("You won!"));
            player.wait(10s);
            QCOMPARE(player.surface(), "home");
        }
    }

    void randomPressesOnlyEverWinAndNothingIsScored() {
        for (const int step : {1, 2}) {
            SwitchPlayer player(true);
            pickAsCarer(player, step);
            QSet<GameId> wins;
            connect(&player.context().events, &ui::PageEvents::happened, this,
                    [&](GameId game, Event event) {
                        QVERIFY(event != Event::Bumped && event != Event::Exploded);
                        if (event == Event::Won) {
                            wins << game;
                        }
                    });
            Random random(step);
            std::size_t mostStops = 0;
            player.window().setUpdatesEnabled(false);
            for (int press = 0; press < 200; ++press) {
                player.tap();
                player.wait(Millis(random.below(9000)));
                QVERIFY(player.surface() == "home" || player.surface() == "firstSteps");
                if (player.surface() == "firstSteps") {
                    mostStops = std::max(mostStops, ui::scanStops(player.stage()).size());
                }
            }
            QCOMPARE(wins.size(), 2);
            QCOMPARE(mostStops > 1, step == 2);
            storage::Store& store = player.context().store;
            QVERIFY(store.scores.tables(GameId::Rwb).empty() &&
                    store.scores.tables(GameId::Sweeper).empty() && store.rounds.list().empty());
        }
    }

    void aCarerCanEndItAndASwitchCannotBeginIt() {
        SwitchPlayer player;
        QVERIFY(player.command(ui::command::switchSettings) &&
                player.choose(QString(stepNames[1]) + ", off"));
        QCOMPARE(player.context().preferences.get(ui::setting::firstStep), 0);
        player.key(Qt::Key_Escape);
        pickAsCarer(player, 2);
        player.relaunch();
        QVERIFY(player.control("Settings") == nullptr);
        player.key(Qt::Key_Escape);
        player.click("Settings");
        pickAsCarer(player, 0);
        QVERIFY(player.control("free.rwb") != nullptr);
    }

    void anyPressAnswersTheGreeting() {
        SwitchPlayer player(true);
        const storage::PlayerId id = player.addPlayer("Small", Access::Switch);
        ui::Preferences(player.context().players.roster().folderOf(id))
            .set(ui::setting::firstStep, 1);
        holdToStart(player);
        player.wait(15s);
        player.tap();
        player.wait(1min);
        QVERIFY(player.playing() == "Small" && player.surface() == "home");
    }
};

FLAGDAY_SUITE(FirstStepsTest)

} // namespace flagday::test

#include "first_steps_test.moc"
