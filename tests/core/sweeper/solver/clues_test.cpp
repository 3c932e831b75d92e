#include "core/sweeper/solver/design/make_fair.h"
#include "core/sweeper/solver/hints/hint.h"
#include "core/sweeper/solver/hints/solve_path.h"
#include "core/sweeper/solver/hints/walkthrough.h"
#include "core/sweeper/solver/odds.h"
#include "core/sweeper/solver/player.h"
#include "tests/core/sweeper/solver/reference.h"
#include "tests/core/sweeper/solver/samples.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace flagday::sweeper {

/// The solvers on boards with holes and clues.
class CluesTest : public QObject {
    Q_OBJECT

    template <class Solver, class Subject> static auto ask(Solver solver, const Subject& subject) {
        Budget budget(verdictSteps);
        return solver(subject, budget);
    }

    static Board tinyShape(Random& random) {
        return samples::shaped({random.between(2, 5), random.between(2, 3)}, random);
    }

    static State begun(const Board& board) {
        State state(board, RuleSet::Modern);
        if (board.start) {
            apply(state, {MoveKind::Dig, *board.start});
        }
        return state;
    }

    /// Checks the odds and the hint against a count of every layout, and digs where the hint says.
    /// False once no cell is safe.
    static bool checkAndDig(State& state, int& faults) {
        const Position position = positionOf(state);
        const Grid<double> counted = *reference::odds(position);
        const Grid<double> odds = *ask(exactOdds, position);
        double safest = 1;
        for (const Cell cell : odds.cells()) {
            faults += std::abs(odds[cell] - counted[cell]) > 1e-12 ? 1 : 0;
            safest = position.clues[cell] == hiddenClue ? std::min(safest, counted[cell]) : safest;
        }
        Budget budget(oddsSteps);
        const Hint hint = *findHint({position}, budget);
        const bool guess = hint.steps.back().kind == Inference::Kind::Guess;
        const bool right = position.clues[*hint.dig] == hiddenClue &&
                           counted[*hint.dig] == safest && guess == (safest > 0);
        faults += right ? 0 : 1;
        return right && !guess && apply(state, {MoveKind::Dig, *hint.dig}) != Event::None;
    }

private slots:
    void verdictsOddsAndHintsAgreeWithEnumeration() {
        Random random(1);
        int won = 0;
        constexpr int boards = 1500;
        for (int round = 0; round < boards; ++round) {
            const Board board = tinyShape(random);
            State state = begun(board);
            int faults = 0;
            while (state.outcome == Outcome::Open && checkAndDig(state, faults)) {
            }
            QCOMPARE(faults, 0);
            const NoGuess expected = state.outcome == Outcome::Won ? NoGuess::Yes : NoGuess::No;
            const Verdict verdict = ask(judge, board);
            QCOMPARE(verdict.noGuess, expected);
            QCOMPARE(verdict.safeLeft, state.safeLeft);
            QCOMPARE(verdict.stuck.empty(), expected == NoGuess::Yes);
            QCOMPARE(ask(walkThrough, board).noGuess, expected);
            QCOMPARE(ask(tracePath, board).noGuess, expected);
            won += expected == NoGuess::Yes ? 1 : 0;
        }
        QVERIFY(won > boards / 5 && won < boards * 4 / 5);
    }

    void largerBoardsAgreeWithAnotherSolver() {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            const Board board = samples::shaped({7, 5}, random);
            QCOMPARE(ask(judge, board).noGuess == NoGuess::Yes, reference::clears(board));
        }
    }

    void findsAStartExactlyWhenThereIsOne() {
        Random random(3);
        for (int round = 0; round < 400; ++round) {
            Board board = tinyShape(random);
            board.clues.resize(random.coin() ? board.clues.size() : 0);
            const StartSearch search = ask(findStart, board);
            bool exists = false;
            for (const Cell cell : board.ground.cells()) {
                board.start = cell;
                exists = exists || (hasSafeStart(board) && reference::clears(board));
            }
            QCOMPARE(search.noGuess, exists ? NoGuess::Yes : NoGuess::No);
        }
    }

    void movingMinesSparesHolesAndClues() {
        Random random(4);
        int mended = 0;
        for (int round = 0; round < 150; ++round) {
            const Board board = samples::shaped({6, 5}, random);
            Budget budget(verdictSteps / 1000);
            if (const auto mending = makeFair(board, budget)) {
                const Grid<Ground>& ground = mending->board.ground;
                QCOMPARE(ground.count(Ground::Hole), board.ground.count(Ground::Hole));
                QCOMPARE(mending->board.clues, board.clues);
                QVERIFY(std::ranges::all_of(
                    board.clues, [&](Cell clue) { return ground[clue] == Ground::Safe; }));
                QVERIFY(reference::clears(mending->board));
                ++mended;
            }
        }
        QVERIFY(mended > 100);
    }

    void namesTheHardestReasoningNeeded() {
        const auto hardest = [](const char* rows) {
            return ask(tracePath, test::minedBoard(rows)).hardest;
        };
        QCOMPARE(hardest("@../..*/..."), Reasoning::TwoNumbers);
        QCOMPARE(hardest("o*_/_o."), Reasoning::OneNumber);
        QCOMPARE(hardest("o*_./___."), Reasoning::AllMinesFound);
        QCOMPARE(hardest("o._./*o_."), Reasoning::MineCount);
        QCOMPARE(hardest("@../.../..*"), Reasoning::Given);
    }

    void thePathTellsWhenAndHowEachCellFalls() {
        const auto path = ask(tracePath, test::minedBoard("o*_/_o."));
        QCOMPARE((path.solveSteps[{0, 0}]), SolveStep(0, Reasoning::Given));
        QCOMPARE((path.solveSteps[{1, 0}]), SolveStep(1, Reasoning::OneNumber));
        QCOMPARE((path.solveSteps[{2, 1}]), SolveStep(2, Reasoning::OneNumber));
        QVERIFY(!(path.solveSteps[{2, 0}]));
    }

    void aGradeIsTheLeastThatClearsTheBoard() {
        Random random(5);
        std::array<int, allGrades.size()> met{};
        for (int round = 0; round < 3000; ++round) {
            const Board board = samples::shaped({7, 6}, random);
            const auto grade = ask(tracePath, board).grade();
            solver::Player player(board);
            for (const Grade tried : allGrades) {
                Budget budget(verdictSteps);
                player.begin(board.start);
                QCOMPARE(player.play(budget, tried) == solver::Ending::Cleared,
                         grade && tried >= *grade);
            }
            met.at(static_cast<std::size_t>(grade.value_or(Grade::Easy))) += grade ? 1 : 0;
        }
        QVERIFY(std::ranges::min(met) > 5);
    }
};

FLAGDAY_SUITE(CluesTest)

} // namespace flagday::sweeper

#include "clues_test.moc"
