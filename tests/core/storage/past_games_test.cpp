#include "tests/core/storage/fresh_store.h"
#include "tests/core/storage/samples.h"
#include "tests/support/boards.h"

namespace flagday::storage::samples {

class PastGamesTest : public QObject {
    Q_OBJECT

    static inline const PastFilter allSweeper{GameId::Sweeper};

    /// The second dig is a blunder at 3,0, and a needless guess at 6,0.
    static catalog::Record lostAt(Cell cell) {
        return {
            {test::minedBoard("...*..*/......./...*...")},
            {},
            {{{Millis(0), {MoveKind::Dig, {}}}, {Millis(900), {MoveKind::Dig, cell}}}, Millis(900)},
            false,
            {{Millis(0), Input::Click, {8, 8}}}};
    }

private slots:
    void listsEveryGameWithItsCauseAndItsReplay() {
        FreshStore store;
        lose(store, lostAt({3, 0}));
        lose(store, lostAt({6, 0}));
        lose(store, dealt(beginner));
        catalog::Record helped = dealt(beginner);
        helped.history.assisted = true;
        win(store, helped, 5000);
        win(store, dealt(smallRwb), 5000);

        const std::vector<PastGame> games = store.past.page(allSweeper, 0, 10);
        QCOMPARE(games.size(), 4U);
        QVERIFY(games[0].won && games[0].assisted && !games[0].cause);
        QCOMPARE(games[0].table.key, tableOf(beginner));
        QVERIFY(games[1].cause && !*games[1].cause);
        QCOMPARE(games[2].cause.value(), sweeper::DigVerdict::Needless);
        QVERIFY(games[3].hasReplay && store.scores.record(games[3].id) == lostAt({3, 0}));
        QCOMPARE(store.past.page(allSweeper, 3, 10).at(0).id, games[3].id);
        const std::map<Cause, int> causes{
            {{}, 1}, {sweeper::DigVerdict::Needless, 1}, {sweeper::DigVerdict::Blunder, 1}};
        QCOMPARE(store.past.lossesByCause(allSweeper), causes);
    }

    void sortsWinsByTheirTime() {
        FreshStore store;
        for (const int millis : {5000, 3000, 4000}) {
            win(store, dealt(beginner), millis);
        }
        lose(store, dealt(beginner));
        PastFilter fastest = allSweeper;
        fastest.order = GameOrder::Time;
        const std::vector<PastGame> games = store.past.page(fastest, 0, 10);
        QCOMPARE(games.size(), 3U);
        QVERIFY(std::ranges::is_sorted(games, {}, &PastGame::time));
        QCOMPARE(games[0].time, Millis(3000));
    }

    void clearingOneGamesResultsCanBeUndone() {
        FreshStore store;
        win(store, dealt(beginner), 5000);
        lose(store, lostAt({3, 0}));
        win(store, dealt(smallRwb), 5000);
        QVERIFY(store.past.clear(GameId::Sweeper));
        QCOMPARE(store.past.count(allSweeper), 0);
        QCOMPARE(store.scores.statistics(GameId::Sweeper).played, 0);
        QVERIFY(store.scores.topTen(tableOf(beginner)).empty());
        QCOMPARE(store.past.count({GameId::Rwb}), 1);

        QVERIFY(store.past.undoClear(GameId::Sweeper));
        QCOMPARE(store.past.count(allSweeper), 2);
        QCOMPARE(store.scores.statistics(GameId::Sweeper).played, 2);
        QCOMPARE(store.scores.topTen(tableOf(beginner)).size(), 1U);
        QVERIFY(!store.past.canUndoClear(GameId::Sweeper));
    }

    void filtersByTableResultAndCause() {
        FreshStore store;
        lose(store, lostAt({3, 0}));
        lose(store, dealt(beginner));
        win(store, dealt(beginner), 5000);
        using enum PastFilter::Kind;
        for (const auto& [filter, count] :
             {std::pair(allSweeper, 3),
              {{GameId::Rwb}, 0},
              {{GameId::Sweeper, tableOf(beginner)}, 2},
              {{GameId::Sweeper, tableOf(beginner), Lost}, 1},
              {{GameId::Sweeper, {}, Won}, 1},
              {{GameId::Sweeper, {}, Assisted}, 0},
              {{GameId::Sweeper, {}, All, sweeper::DigVerdict::Blunder}, 1}}) {
            QCOMPARE(store.past.count(filter), count);
            QCOMPARE(std::ssize(store.past.page(filter, 0, 10)), count);
        }
    }

    void oldReplaysGoButThoseOfScoresStay() {
        FreshStore store;
        catalog::Record traced = dealt(beginner);
        traced.trace = lostAt({}).trace;
        for (int place = 1; place <= topPlaces + 1; ++place) {
            win(store, traced, 1000 * place);
        }
        lose(store, lostAt({3, 0}));
        const std::vector<PastGame> old = store.past.page(allSweeper, 0, 3);
        QVERIFY(!store.scores.record(old[1].id)->trace.empty());

        lose(store, dealt(smallRwb));
        store.database.write("UPDATE results SET id = id + ? WHERE game = 0", {recentReplays - 2});
        lose(store, dealt(smallRwb));
        const std::vector<PastGame> games = store.past.page(allSweeper, 0, 3);
        QVERIFY(!games[0].hasReplay && !store.scores.record(games[0].id) && games[0].cause);
        QVERIFY(games[1].hasReplay && store.scores.record(games[1].id)->trace.empty());
        QVERIFY(!store.scores.record(games[2].id)->trace.empty());
    }

    void aTrendLeavesOutHelpAndRemembersTheBestBeforeIt() {
        FreshStore store;
        const PastFilter table{GameId::Sweeper, tableOf(beginner)};
        catalog::Record helped = dealt(beginner);
        helped.history.assisted = true;
        win(store, helped, 10);
        win(store, dealt(beginner), 3000);
        QCOMPARE(win(store, dealt(beginner), 4000).bestBefore, Millis(3000));
        QCOMPARE(store.past.trend(table).games.at(0).time, Millis(3000));
        QVERIFY(!store.past.trend(table).bestBefore);
        store.database.write(
            "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < "
            "?) "
            "INSERT INTO results SELECT NULL, n, game, score_table, won, assisted, scored, cost, "
            "elapsed, scan_steps, moves, bumps, bbbv, name, finished_at FROM results, copies WHERE "
            "id = 3",
            {gamesInTrend});
        QCOMPARE(std::ssize(store.past.trend(table).games), gamesInTrend);
        QCOMPARE(store.past.trend(table).bestBefore, Millis(3000));
    }

    void aSavedTraceHoldsOnlyForItsOwnMoves() {
        FreshStore store;
        const RoundId id = RoundId::createUuid();
        catalog::Record record = dealt(beginner);
        addMove(record);
        store.rounds.save(id, record);
        store.rounds.saveTrace(id, lostAt({}).trace, 1);
        QCOMPARE(store.rounds.load(id)->trace, lostAt({}).trace);
        addMove(record);
        store.rounds.save(id, record);
        QVERIFY(store.rounds.load(id)->trace.empty());
    }
};

FLAGDAY_SUITE(PastGamesTest)

} // namespace flagday::storage::samples

#include "past_games_test.moc"
