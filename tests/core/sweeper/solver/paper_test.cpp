#include "core/sweeper/deal.h"
#include "core/sweeper/rules.h"
#include "core/sweeper/solver/design/paper.h"
#include "tests/support/suite.h"

#include <bit>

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
