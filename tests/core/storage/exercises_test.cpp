#include "core/catalog/review.h"
#include "core/play/round.h"
#include "core/storage/scores/exercises.h"
#include "core/storage/scores/past_games.h"
#include "core/storage/scores/results.h"
#include "core/storage/scores/scores.h"
#include "tests/core/storage/fresh_store.h"
#include "tests/support/boards.h"

namespace flagday::storage::samples {

class ExercisesTest : public QObject {
    Q_OBJECT

    static catalog::Record digging(const QString& rows, std::initializer_list<Cell> cells,
                                   RoundSettings settings = {}) {
        catalog::Record record{{test::minedBoard(rows)}, settings, {.elapsed = Millis(5000)}};
        for (const Cell cell : cells) {
            record.history.moves.push_back({{}, {MoveKind::Dig, cell}});
        }
        return record;
    }

    static ScoreRank finish(Store& store, const catalog::Record& record) {
        const auto round = Round::restore(
            catalog::startGame(record.puzzle.board, record.settings.rules), record.history);
        return store.results.finish(RoundId::createUuid(), record, round->outcome(),
                                    round->game().stats(), {});
    }

private slots:
    void aLossIsNamedByThePatternThatWasMissed_data() {
        using enum sweeper::Pattern;
        QTest::addColumn<catalog::Record>("lost");
        QTest::addColumn<int>("pattern");
        const auto row = [](const char* rows, Cell start, Cell fatal, sweeper::Pattern pattern) {
            QTest::newRow(rows) << digging(rows, {start, fatal}) << static_cast<int>(pattern);
        };
        row("@.../..../..*./...*", {0, 0}, {2, 2}, OneNumber);
        row("...@.../......./*..*..*/...*.../...*...", {3, 0}, {0, 2}, OneOne);
        row("...@.../......./*.*.*.*/......./.*.*...", {3, 0}, {2, 2}, OneTwoOne);
        row("..@./..../.**./..../..../*..*", {2, 0}, {1, 2}, OneTwoTwoOne);
        row("@.*..../......./*....../.....*./...****", {0, 0}, {2, 0}, Groups);
        row("o*./...", {2, 0}, {1, 0}, MineCount);
    }

    void aLossIsNamedByThePatternThatWasMissed() {
        QFETCH(catalog::Record, lost);
        QFETCH(int, pattern);
        FreshStore store;
        finish(store, lost);
        QCOMPARE(static_cast<int>(store.exercises.lossesByPattern().begin()->first), pattern);
        const catalog::Record mistake = store.exercises.nextDue({2027, 7, 4}).value().record;
        int turnedAway = 0;
        for (int turn = 0; turn < 7; ++turn) {
            const catalog::Exercise exercise = catalog::exerciseOf(mistake, turn).value();
            QCOMPARE(static_cast<int>(exercise.pattern), pattern);
            turnedAway += exercise.record.puzzle.board != mistake.puzzle.board ? 1 : 0;
            const Move right{exercise.wanted, exercise.question.asked.front()};
            const Move wrong{right.kind == MoveKind::Dig ? MoveKind::Flag : MoveKind::Dig,
                             right.cell};
            for (const Move move : {right, wrong}) {
                const auto game = catalog::startGame(exercise.record.puzzle.board, RuleSet::Puzzle);
                const Event event = game->play(move);
                QCOMPARE(exercise.judge(move, event, game->picture({})),
                         move == right ? catalog::Exercise::Answer::Right
                                       : catalog::Exercise::Answer::Wrong);
            }
        }
        // A board that is symmetric looks the same in some of them.
        QVERIFY(turnedAway >= 4);
    }

    void aMistakeComesBackUntilItIsSolvedOnTwoDays() {
        FreshStore store;
        const QDate today(2027, 7, 4);
        finish(store, digging("@..*/....", {{0, 0}, {3, 0}}));
        QCOMPARE(store.exercises.countDue(today), 0);
        finish(store, digging("@.../..../..*./...*", {{0, 0}, {2, 2}}));
        const qint64 id = store.exercises.nextDue(today).value().id;
        store.exercises.noteSolved(id, today);
        store.exercises.noteSolved(id, today);
        QCOMPARE(store.exercises.countDue(today), 0);
        QVERIFY(store.exercises.nextDue(today.addDays(1)).value().solvedBefore);
        store.past.clear(GameId::Sweeper);
        QCOMPARE(store.exercises.countDue(today.addDays(1)), 0);
        store.past.undoClear(GameId::Sweeper);
        store.exercises.noteSolved(id, today.addDays(1));
        QCOMPARE(store.exercises.countDue(today.addDays(2)), 0);
        QCOMPARE(store.exercises.lossesByPattern().at(sweeper::Pattern::OneNumber), 1);
    }

    void aCleanPuzzleJoinsTheBoardsOldTableAndNoPuzzleTheWinRate() {
        FreshStore store;
        const char* rows = "@.../..../..*./...*";
        const catalog::Record old = digging(rows, {{0, 0}, {3, 2}, {2, 3}}, {Origin::Designed});
        QCOMPARE(finish(store, old).rank, 1);
        const RoundSettings puzzle{Origin::Designed, RuleSet::Puzzle};
        QCOMPARE(finish(store, digging(rows, {{0, 0}, {3, 2}, {2, 3}}, puzzle)).rank, 2);
        QCOMPARE(finish(store, digging(rows, {{0, 0}, {2, 2}, {3, 2}, {2, 3}}, puzzle)).rank, 0);
        QCOMPARE(store.scores.topTen(rulingOn(old).table).size(), 2U);
        QCOMPARE(store.scores.statistics(rulingOn(old).table).medianTime, Millis(5000));
        QCOMPARE(store.scores.statistics(GameId::Sweeper).played, 1);
        QCOMPARE(store.past.trend({GameId::Sweeper}).games.size(), 1U);

        const Ruling afterHint = rulingOn({old.puzzle, puzzle}, {Exposure::Advised});
        QVERIFY(!afterHint.assisted && afterHint.table.repeat);
    }
};

FLAGDAY_SUITE(ExercisesTest)

} // namespace flagday::storage::samples

#include "exercises_test.moc"
