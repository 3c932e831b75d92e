#include "core/rwb/solver/solver.h"
#include "core/storage/scores/scores.h"
#include "tests/support/suite.h"
#include "tests/ui/access/fixtures.h"

namespace flagday::test {

/// From first launch to a saved score and out again, with Space and the clock alone.
class WholeGameTest : public QObject {
    Q_OBJECT

    static void findPace(SwitchPlayer& player, Millis reaction) {
        QVERIFY(player.choose("Find my pace"));
        for (int press = 0; press < 5; ++press) {
            for (int waits = 0; waits < 500 && !player.text().contains("Now!"); ++waits) {
                player.time.pass(Millis(10));
            }
            player.wait(reaction);
            player.tap();
        }
        // The test listens for a bounce of the last press too.
        player.wait(Millis(4000));
        QVERIFY(player.choose("Keep"));
    }

    static void winRwb(SwitchPlayer& player) {
        Budget budget(rwb::quickSolveSteps);
        const auto solution =
            rwb::solve(std::get<rwb::Board>(player.session().puzzle().board), budget);
        QVERIFY(solution);
        const std::map<char, Action> actions{{'U', Step{Direction::Up}},
                                             {'D', Step{Direction::Down}},
                                             {'L', Step{Direction::Left}},
                                             {'R', Step{Direction::Right}},
                                             {'F', Act{Verb::Mark}}};
        for (const char letter : rwb::lettersOf(solution->moves)) {
            QVERIFY(player.choose(
                [&](const Choice& stop) { return stop.action == actions.at(letter); }));
        }
    }

    static void winSweeper(SwitchPlayer& player) {
        QVERIFY(player.choose(player.picture().cursor));
        const auto ground = std::get<sweeper::Board>(player.session().puzzle().board).ground;
        while (player.session().round().outcome() == Outcome::Open) {
            QVERIFY(player.choose([&](const Choice& stop) {
                return !stop.cells.empty() && ground[stop.cells.front()] == sweeper::Ground::Safe;
            }));
        }
    }

private slots:
    void firstLaunchToSavedScore_data() {
        QTest::addColumn<GameId>("game");
        QTest::newRow("rwb") << GameId::Rwb;
        QTest::newRow("sweeper") << GameId::Sweeper;
    }

    void firstLaunchToSavedScore() {
        QFETCH(GameId, game);
        SwitchPlayer player(true);
        QVERIFY(player.text().contains("for 3 seconds"));
        holdToStart(player);
        QCOMPARE(player.surface(), "welcome");
        findPace(player, Millis(1300));
        QCOMPARE(player.scanner().settings().stepTime, Millis(2000));

        QVERIFY(player.choose("Dig at one press"));
        QVERIFY(player.choose(QString("free.") + catalog::infoOf(game).key));
        QVERIFY(player.choose("Play"));
        (game == GameId::Rwb ? winRwb : winSweeper)(player);
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
        const int steps = player.session().round().scanSteps();
        QVERIFY(player.choose("Your name"));
        QVERIFY(player.spell("Ada 8"));
        QVERIFY(player.command("app.quit"));
        QVERIFY(player.choose("Quit"));
        player.wait(Millis(12'000));
        QTRY_VERIFY(!player.window().isVisible());

        player.relaunch();
        QVERIFY(player.window().oneSwitch().scanner() != nullptr);
        QCOMPARE(player.scanner().settings().stepTime, Millis(2000));
        storage::Scores& scores = player.context().store.scores;
        const auto tables = scores.tables(game);
        QCOMPARE(tables.size(), 1U);
        QCOMPARE(tables.front().key.access, Access::Switch);
        const auto best = scores.topTen(tables.front().key);
        QCOMPARE(best.size(), 1U);
        QCOMPARE(best.front().name, "Ada 8");
        QCOMPARE(best.front().scanSteps, steps);
    }

    void opensAFileThroughTheFolderBrowser() {
        SwitchPlayer player;
        QVERIFY(QDir(player.folder()).mkdir("boards"));
        QFile file(player.folder() + "/boards/ladder.flagday");
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(redLadder) > 0);
        file.close();
        player.context().preferences.setValue("files/folder", player.folder());

        QVERIFY(player.command("file.open"));
        QVERIFY(player.choose("boards"));
        QVERIFY(player.choose("ladder.flagday"));
        QTRY_COMPARE(player.surface(), "play");
    }
};

FLAGDAY_SUITE(WholeGameTest)

} // namespace flagday::test

#include "whole_game_test.moc"
