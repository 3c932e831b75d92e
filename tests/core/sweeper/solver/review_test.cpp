#include "core/catalog/review.h"
#include "core/play/round.h"
#include "core/sweeper/solver/odds.h"
#include "tests/core/sweeper/solver/samples.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "ui/wording/reviews.h"

#include <set>

namespace flagday::sweeper::samples {

class ReviewTest : public QObject {
    Q_OBJECT

    static Move dig(int x, int y) { return {MoveKind::Dig, {x, y}}; }

    /// A move a second.
    static catalog::Record recordOf(const catalog::Board& board, const std::vector<Move>& moves) {
        catalog::Record record{{board}};
        for (const Move move : moves) {
            record.history.elapsed = Millis(1000 * std::ssize(record.history.moves));
            record.history.moves.push_back({record.history.elapsed, move});
        }
        return record;
    }

    static catalog::Review reviewed(const char* rows, const std::vector<Move>& moves) {
        return catalog::reviewOf(recordOf(boardOf(rows, std::nullopt), moves));
    }

    /// By the definitions, from the exact odds of the whole position.
    static JudgedDig plainlyJudged(const State& state, Cell cell) {
        const Position position = positionOf(state);
        Budget budget(oddsSteps);
        const Grid<double> odds = *exactOdds(position, budget);
        bool anySafe = false;
        for (const Cell other : odds.cells()) {
            anySafe |= position.clues[other] == hiddenClue && odds[other] == 0;
        }
        using enum DigVerdict;
        const double chance = odds[cell];
        const DigVerdict guess = anySafe ? Needless : Forced;
        const DigVerdict verdict = chance == 0 ? Certain : chance == 1 ? Blunder : guess;
        return {0, cell, state.dug() || !state.board.clues.empty() ? verdict : Opening, chance};
    }

    /// Digs, flags, chords, undoes and redoes at random, and judges each dig as it goes.
    static std::vector<JudgedDig> playAtRandom(const Board& board, Round& round, Random& random) {
        std::vector<JudgedDig> expected;
        for (int tries = 0; tries < 150; ++tries) {
            const Cell cell = anyCell(board.ground.size(), random);
            const bool mine = board.ground[cell] == Ground::Mine;
            const std::array kinds{MoveKind::Dig,   mine ? MoveKind::Flag : MoveKind::Dig,
                                   MoveKind::Chord, MoveKind::Chord,
                                   MoveKind::Undo,  MoveKind::Redo};
            const Move move{round.outcome() == Outcome::Open ? kinds.at(random.below(6))
                                                             : MoveKind::Undo,
                            cell};
            State state(board, RuleSet::Modern);
            std::ranges::for_each(round.movesInForce(), [&](Move made) { apply(state, made); });
            if (round.play(move, {}) == Event::None || move.kind == MoveKind::Undo) {
                continue;
            }
            const auto [kind, target] = round.movesInForce().back();
            for (const Cell dug : board.ground.cells()) {
                const bool beside = std::ranges::count(board.ground.around(target), dug) != 0;
                if (kind == MoveKind::Dig
                        ? dug == target
                        : kind == MoveKind::Chord && beside && isDiggable(state.covers[dug])) {
                    expected.push_back(plainlyJudged(state, dug));
                }
            }
        }
        return expected;
    }

    /// A dig at the top left shows 1, 2, 1 down the third column, so the mines beside it are plain.
    static constexpr const char* pattern = "...*..*/......./...*...";

private slots:
    void agreesWithTheExactOddsOfEachPosition() {
        Random random(6);
        std::set<DigVerdict> met;
        for (int game = 0; game < 40; ++game) {
            const Board plain = dealRandom({7, 6}, 8, std::nullopt, random);
            const Board board = game % 2 == 0 ? plain : withHolesAndClues(plain, random);
            Round round(catalog::startGame(board, RuleSet::Modern));
            round.setPaused(false, {});
            const std::vector<JudgedDig> expected = playAtRandom(board, round, random);
            const auto digs = catalog::reviewOf({{board}, {}, round.history({})}).dug->digs;
            QVERIFY(std::ranges::equal(digs, expected, [&](const JudgedDig& a, const JudgedDig& b) {
                met.insert(a.verdict);
                return a.cell == b.cell && a.verdict == b.verdict &&
                       std::abs(*a.chance - *b.chance) < 1e-12;
            }));
        }
        QCOMPARE(met.size(), 5U);
    }

    void showsTheProofOfABlunder() {
        const catalog::Review review = reviewed(pattern, {dig(0, 0), dig(3, 0)});
        QCOMPARE(review.outcome, Outcome::Lost);
        QVERIFY(wording::verdictOn(review).startsWith("A blunder"));
        std::vector<Cell> proof = numbersOf(proofOf(review.dug->hindsight.hint.steps));
        std::ranges::sort(proof);
        QCOMPARE(proof, (std::vector<Cell>{{2, 1}, {2, 2}}));
    }

    void showsTheSafeCellThatWasThere() {
        const catalog::Review review = reviewed(pattern, {dig(0, 0), dig(6, 0)});
        QCOMPARE(wording::verdictOn(review),
                 "A needless guess: this tile had a mine chance of 11.1%, while another was safe.");
        QCOMPARE(review.dug->hindsight.hint.dig, (Cell{3, 1}));
    }

    void showsTheSafeCellBesideAGuessThatWasSurvived() {
        const catalog::Review review = reviewed(pattern, {dig(0, 0), dig(5, 0)});
        const JudgedDig& guess = review.dug->digs.back();
        QVERIFY(guess.verdict == DigVerdict::Needless && !guess.exploded);
        QVERIFY(guess.safer == std::pair(Cell{3, 1}, 0.));
    }

    void excusesAForcedGuess() {
        const catalog::Review lost = reviewed("...*/....", {dig(0, 0), dig(3, 0)});
        QCOMPARE(wording::verdictOn(lost),
                 "A forced guess, and the best one: it wins 50% of games, and no tile wins more.");
        const catalog::Review won = reviewed("...*/....", {dig(0, 0), dig(3, 1)});
        QCOMPARE(won.dug->guessesSurvived, 1);
        QCOMPARE(won.remarks.size(), 1U);
    }

    void trustsNoFlagInAChord() {
        const catalog::Record record =
            recordOf(boardOf(pattern, std::nullopt),
                     {dig(0, 0), {MoveKind::Flag, {3, 1}}, {MoveKind::Chord, {2, 0}}});
        const catalog::Review review = catalog::reviewOf(record);
        QCOMPARE(review.dug->fatal->cell, (Cell{3, 0}));
        QCOMPARE(catalog::fatalDigOf(record)->dig.verdict, DigVerdict::Blunder);
        QVERIFY(!review.dug->flagless);
        QVERIFY(wording::verdictOn(review).contains("a wrong flag"));
    }

    void findsNoFaultInGivingUp() {
        const catalog::Review review = reviewed(pattern, {dig(0, 0), {MoveKind::GiveUp}});
        QVERIFY(review.outcome == Outcome::Lost && !review.dug->fatal);
    }

    void givesTheFiguresOfALoss() {
        catalog::Record record =
            recordOf(boardOf(pattern, std::nullopt), {dig(0, 0), dig(3, 1), dig(6, 0)});
        QCOMPARE(catalog::reviewOf(record).clicks, std::nullopt);
        for (const Input input : {Input::Click, Input::IdleDig, Input::Click, Input::Click}) {
            extend(record.trace, {{}, input});
        }
        const catalog::Review review = catalog::reviewOf(record);
        const int bbbv = review.dug->bbbv;
        QCOMPARE(bbbv, measureBoard(std::get<Board>(record.puzzle.board)).bbbv);
        QCOMPARE(review.dug->bbbvSolved, 2);
        QCOMPARE(review.rate(), 1.);
        QCOMPARE(review.efficiency(), .5);
        QCOMPARE(review.estimatedTime(), Millis(1000 * bbbv));
        QVERIFY(review.dug->flagless);
    }

    void leavesUndecidedOnlyWhatNeedsTheBudget() {
        const catalog::Record record =
            recordOf(boardOf(pattern, std::nullopt), {dig(0, 0), dig(3, 1), dig(6, 2)});
        Budget none(0);
        const auto digs = judgeDigs({std::get<Board>(record.puzzle.board), RuleSet::Modern},
                                    record.history.moves, none);
        QCOMPARE(digs.at(1).verdict, DigVerdict::Certain);
        QVERIFY(digs.at(2).verdict == DigVerdict::Undecided && !digs.at(2).chance);
    }

    void marksOnlyAPauseThatIsLongForThePlayer() {
        std::vector<Move> moves;
        for (const Cell cell : CellsOf({3, 3})) {
            moves.push_back({MoveKind::Flag, cell});
        }
        catalog::Record record = recordOf(boardOf(pattern, std::nullopt), moves);
        record.history.moves.back().at += Millis(3000);
        QVERIFY(catalog::reviewOf(record).remarks.empty());
        record.history.moves.back().at += Millis(3000);
        QCOMPARE(wording::describe(catalog::reviewOf(record).remarks.at(0)),
                 "A pause of 7.00 s before this move.");
    }

    void marksTheMovesThatRedWhiteAndBlueLost() {
        const Move flip{MoveKind::Flip};
        const auto step = [](int x, int y) { return Move{MoveKind::Try, {x, y}}; };
        const std::vector<Move> moves{flip, flip, step(1, 0), step(1, 1)};
        const catalog::Review review = catalog::reviewOf(recordOf(test::rwbBoard("@R/BR"), moves));
        QCOMPARE(review.outcome, Outcome::Won);
        int lost = 0;
        for (const catalog::Remark& remark : review.remarks) {
            QVERIFY(remark.move < 2);
            lost += std::get<catalog::Remark::Detour>(remark.what).movesLost;
        }
        QCOMPARE(lost, 2);
        // What could not be seen is no fault.
        QVERIFY(catalog::reviewOf(recordOf(test::rwbBoard("@r/br"), moves)).remarks.empty());
    }
};

FLAGDAY_SUITE(ReviewTest)

} // namespace flagday::sweeper::samples

#include "review_test.moc"
