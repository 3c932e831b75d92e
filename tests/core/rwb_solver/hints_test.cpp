#include "core/rwb/solver/hints.h"
#include "tests/core/rwb_solver/boards.h"
#include "tests/support/suite.h"

namespace flagday::rwb::samples {

class HintsTest : public QObject {
    Q_OBJECT

    /// So small a budget that plans are poor, and fresh ones disagree with each other.
    static Hint ask(Guide& guide, const Board& board) {
        Budget budget(1000);
        return guide.hint(board, budget);
    }

private slots:
    void followingThemWinsInTheMovesPromised() {
        Random random(5);
        for (int round = 0; round < 100; ++round) {
            const Size size{random.between(2, 7), random.between(2, 7)};
            const FlipRule flip = random.coin() ? FlipRule::All : FlipRule::Shown;
            State state{makeFair(anyBoard(size, flip, random))};
            Guide guide;
            int promised = std::numeric_limits<int>::max();
            while (!isWon(state.board)) {
                const auto next = std::get<NextMove>(ask(guide, state.board));
                QVERIFY(state.moves + next.movesLeft <= promised);
                promised = state.moves + next.movesLeft;
                QCOMPARE(apply(state, next.move) == Event::Bumped, next.bump);
                QVERIFY(next.bump || state.board.player == next.target);
                QVERIFY(state.moves <= promised && state.bumps < size.area());
            }
            QVERIFY(std::holds_alternative<AlreadyWon>(ask(guide, state.board)));
        }
    }

    void searchesOnlyWhenThePlayerLeavesThePlan() {
        Guide guide;
        State state{boardOf("@RR/BBR/BBB")};
        const auto stepsSpent = [&] {
            Budget budget(quickSolveSteps);
            guide.hint(state.board, budget);
            return quickSolveSteps - budget.left();
        };
        QVERIFY(stepsSpent() > 0);
        QCOMPARE(apply(state, Move::Right), Event::Stepped);
        QCOMPARE(apply(state, Move::Down), Event::Bumped);
        QCOMPARE(stepsSpent(), 0);
        apply(state, Move::Flip);
        QVERIFY(stepsSpent() > 0);
        QCOMPARE(std::get<NextMove>(ask(guide, state.board)).movesLeft, 3);
    }

    void explainsAnImpossibleBoardByItsCount() {
        Guide guide;
        const auto imbalance = std::get<Imbalance>(ask(guide, boardOf("@R/RB")));
        QCOMPARE(imbalance.marks.ones, 3);
        QCOMPARE(imbalance.least, 1);
        QCOMPARE(imbalance.most, 2);
        QCOMPARE(imbalance.changes, 1);
    }
};

FLAGDAY_SUITE(HintsTest)

} // namespace flagday::rwb::samples

#include "hints_test.moc"
