#include "core/rwb/deal.h"
#include "tests/core/rwb/solver/boards.h"
#include "tests/support/suite.h"

namespace flagday::rwb::samples {

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void beatsTheBaselineEvenQuickly() {
        int ours = 0;
        int baseline = 0;
        for (const auto& [rows, board, length] : measuredBoards("baseline.tsv")) {
            const Solution solution = solveWithin(board, quickSolveSteps / 4).value();
            QVERIFY2(wins(board, solution), rows.c_str());
            ours += solution.par;
            baseline += length.value();
        }
        QVERIFY(ours < baseline);
    }

    void winsExactlyTheWinnableBoards() {
        Random random(2);
        for (int round = 0; round < 800; ++round) {
            const Size size{random.between(2, 7), random.between(2, 7)};
            const Board board =
                anyBoard(size, random.coin() ? FlipRule::All : FlipRule::Shown, random);
            const auto solution = solveWithin(board, random.below(2000));
            QCOMPARE(solution.has_value(), isWinnable(board));
            QVERIFY(!solution || wins(board, *solution));
        }
    }

    void winsEveryShapeWithoutABudget() {
        Random random(3);
        for (const int width : {2, 3, 4, 9, 31, 32}) {
            for (const int height : {2, 3, 5, 16, 32}) {
                const Size size{width, height};
                for (const Board& board : {deal(size, Deal::Fair, {}, random), twoChessboards(size),
                                           makeFair(anyBoard(size, FlipRule::Shown, random))}) {
                    QVERIFY(wins(board, solveWithin(board, 0).value()));
                }
            }
        }
    }

    void shortensTheConstructedWinOfALargeBoard() {
        Random random(4);
        const Board board = deal({16, 16}, Deal::Fair, {}, random);
        const Solution solution = solveWithin(board, quickSolveSteps).value();
        QVERIFY(wins(board, solution));
        QVERIFY(!solution.shortest);
        QVERIFY(solution.par * 2 < solveWithin(board, 0)->par);
        QCOMPARE(solveWithin(board, quickSolveSteps)->moves, solution.moves);
    }

    void freesABeamThatIsStuckInAChessboard() {
        const Board board = twoChessboards({20, 20});
        const Solution solution = solveWithin(board, quickSolveSteps).value();
        QVERIFY(wins(board, solution));
        QVERIFY(solution.par * 3 < solveWithin(board, 0)->par * 2);
    }

    void sweepsALargeBoardOf1987InUnderTwoAndAHalfMovesASquare() {
        Random random(5);
        for (const Size size : {Size{8, 8}, Size{24, 24}}) {
            const Board board = deal(size, Deal::Random, {}, random);
            const Solution solution = solveWithin(board, quickSolveSteps).value();
            QVERIFY(wins(board, solution));
            QVERIFY(solution.par * 2 < size.area() * 5);
        }
    }

    void bumpsAHiddenBlueSquareOnItsWay() {
        const Board board = boardOf("@BR/BBB", FlipRule::Shown);
        const Solution solution = solveWithin(board, quickSolveSteps).value();
        QVERIFY(wins(board, solution));
        QVERIFY(solution.par < std::ssize(solution.moves));
    }

    void stopsWhenCancelledAndStillWins() {
        std::stop_source source;
        source.request_stop();
        Budget budget(fullSolveSteps, {source.get_token()});
        const Board board = twoChessboards({6, 6});
        const Solution solution = solve(board, budget).value();
        QVERIFY(wins(board, solution));
        QVERIFY(!solution.shortest);
        QVERIFY(budget.left() > fullSolveSteps - 1000);
    }

    void reportsProgress() {
        std::atomic<int> progress = 0;
        Budget budget(quickSolveSteps, {.progress = &progress});
        QVERIFY(solve(twoChessboards({8, 8}), budget));
        QVERIFY(progress > 500);
    }
};

FLAGDAY_SUITE(SolverTest)

} // namespace flagday::rwb::samples

#include "solver_test.moc"
