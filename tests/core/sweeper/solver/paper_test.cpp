#include "core/sweeper/deal.h"
#include "core/sweeper/rules.h"
#include "core/sweeper/solver/design/paper.h"
#include "core/sweeper/solver/design/paper_solution.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <bit>
#include <set>

namespace flagday::sweeper {

class PaperTest : public QObject {
    Q_OBJECT

    static int layoutsThatFit(const Position& position) {
        const Size size = position.clues.size();
        int count = 0;
        for (unsigned mines = 0; mines < 1U << size.area(); ++mines) {
            const auto mined = [&](Cell cell) { return (mines >> size.indexOf(cell) & 1U) != 0; };
            bool fits = std::popcount(mines) == position.mines;
            for (int index = 0; fits && index < size.area(); ++index) {
                const Cell cell = size.cellAt(index);
                const std::int8_t clue = position.clues[cell];
                fits = clue == hiddenClue ||
                       (!mined(cell) &&
                        std::ranges::count_if(position.clues.around(cell), mined) == clue);
            }
            count += fits ? 1 : 0;
        }
        return count;
    }

private slots:
    void theStepsOnPaperFindEveryMineAndNoOther() {
        Random random(2);
        for (int turn = 0; turn < 40; ++turn) {
            const Board board = dealRandom({7, 6}, 6 + turn % 8, Cell{0, 0}, random);
            Budget budget(1'000'000'000);
            const PaperSolution solution = solveOnPaper(paperPuzzle(board, budget).value(), budget);
            std::set<Cell> mines;
            for (const Inference& step : solution.steps) {
                QVERIFY(!step.proof.empty());
                mines.insert(step.mines.begin(), step.mines.end());
            }
            QVERIFY(solution.grade);
            QCOMPARE(std::ssize(mines), board.mines());
            QVERIFY(std::ranges::all_of(
                mines, [&](Cell cell) { return board.ground[cell] == Ground::Mine; }));
        }
    }

    void thePaperGradeIsThatOfTheHardestStep() {
        const auto gradeOf = [](const char* rows) {
            Budget budget(1'000'000'000);
            return solveOnPaper(positionOf(openedState(test::minedBoard(rows))), budget).grade;
        };
        QCOMPARE(gradeOf("*o/oo"), Grade::Easy);
        QCOMPARE(gradeOf(".*.*./ooooo"), Grade::Medium);
    }

    void aPuzzleForPaperHasOneAnswer() {
        Random random(1);
        for (int turn = 0; turn < 60; ++turn) {
            const Board board = dealRandom({4, 4}, 2 + turn % 4, Cell{0, 0}, random);
            // Every other board gets no steps at all, and must still have its puzzle.
            Budget budget(turn / 4 % 2 == 0 ? 1'000'000'000 : 0);
            QCOMPARE(layoutsThatFit(paperPuzzle(board, budget).value()), 1);
        }
    }
};

FLAGDAY_SUITE(PaperTest)

} // namespace flagday::sweeper

#include "paper_test.moc"
