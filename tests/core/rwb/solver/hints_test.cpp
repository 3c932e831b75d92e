#include "core/rwb/hints/guide.h"
#include "tests/core/rwb/solver/boards.h"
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
        for (int round = 0; round < 60; ++round) {
            const Size size{random.between(2, 7), random.between(2, 7)};
            State state{makeFair(anyBoard(size, FlipRule::All, random))};
            Guide guide;
            int promised = 20 * size.area();
            while (!isWon(state.board)) {
                const auto next = std::get<NextMoves>(ask(guide, state.board));
                QCOMPARE(next.movesLeft.has_value(), isFullyShown(state.board));
                QVERIFY(state.moves + next.movesLeft.value_or(0) <= promised);
                promised = next.movesLeft ? state.moves + *next.movesLeft : promised;
                QVERIFY(apply(state, next.passage.moves.front()) != Event::None);
            }
            QVERIFY(std::holds_alternative<AlreadyWon>(ask(guide, state.board)));
        }
    }

    void areTheSameOnBoardsThatLookTheSame() {
        Random random(6);
        for (int round = 0; round < 100; ++round) {
            const Size size{random.between(2, 7), random.between(2, 7)};
            const Board board =
                makeFair(anyBoard(size, random.coin() ? FlipRule::All : FlipRule::Shown, random));
            Guide one;
            Guide other;
            QVERIFY(isWon(board) ||
                    std::get<NextMoves>(ask(one, board)) ==
                        std::get<NextMoves>(ask(other, lookalikeOf(board, random))));
        }
    }

    void drawTheirPathWithoutTellingWhetherItBumps() {
        Guide guide;
        Board board = allShown(boardOf("@RRB/BBBR"));
        board.squares[{3, 0}].shown = false;
        board.squares[{3, 1}].shown = false;
        using enum RouteStep::Kind;
        const Route path{{Step, {0, 0}, {1, 0}}, {Step, {1, 0}, {2, 0}}, {Try, {2, 0}, {3, 0}}};
        board.flip = FlipRule::Shown;
        QVERIFY(std::get<NextMoves>(ask(guide, board)).path == path);
    }

    void searchesOnlyWhenThePlayerLeavesThePlan() {
        Guide guide;
        State state{allShown(boardOf("@RR/BBR/BBB"))};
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
        QCOMPARE(std::get<NextMoves>(ask(guide, state.board)).movesLeft, 3);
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
