#include "core/rwb/deal.h"
#include "core/rwb/solver/shorten.h"
#include "tests/core/rwb/solver/boards.h"
#include "tests/support/suite.h"

#include <deque>
#include <set>

namespace flagday::rwb::samples {
namespace {

/// Plays every move by the rules, in the order of the moves made. A bump adds none.
std::optional<int> plainSearch(const Board& board) {
    std::deque<State> queue{State{board}};
    std::set<std::string> done;
    while (!queue.empty() && !isWon(queue.front().board)) {
        const State state = queue.front();
        queue.pop_front();
        std::string key{static_cast<char>(board.squares.size().indexOf(state.board.player))};
        for (const Square square : state.board.squares) {
            const bool sitsOut = !square.shown && board.flip == FlipRule::Shown;
            key += square.colour == Colour::Red ? (sitsOut ? 'r' : 'R') : (sitsOut ? 'b' : 'B');
        }
        if (!done.insert(key).second) {
            continue;
        }
        for (const Move move : {Move::Up, Move::Down, Move::Left, Move::Right, Move::Flip}) {
            State next = state;
            apply(next, move);
            next.moves == state.moves ? queue.push_front(next) : queue.push_back(next);
        }
    }
    return queue.empty() ? std::nullopt : std::optional(queue.front().moves);
}

} // namespace

class ShortestTest : public QObject {
    Q_OBJECT

private slots:
    void provesEveryWinUpToTwentySquares() {
        int boards = 0;
        for (const auto& [rows, board, length] : measuredBoards("shortest.tsv")) {
            if (board.squares.size().area() <= 20 || !length) {
                const auto solution = solveWithin(board, fullSolveSteps);
                QVERIFY2(solution.has_value() == length.has_value(), rows.c_str());
                QVERIFY2(!length || (wins(board, *solution) && solution->shortest), rows.c_str());
                QVERIFY2(!length || solution->par == *length, rows.c_str());
                ++boards;
            }
        }
        QVERIFY(boards > 100);
    }

    void agreesWithAPlainSearchUnderEitherRule() {
        Random random(7);
        const std::array<Size, 8> sizes{
            {{2, 2}, {3, 2}, {2, 4}, {3, 3}, {3, 3}, {5, 2}, {3, 4}, {6, 2}}};
        for (int round = 0; round < 240; ++round) {
            const Size size = sizes[round % sizes.size()];
            const Board board =
                round % 3 == 0
                    ? deal(size, Deal::Random, {}, random)
                    : anyBoard(size, round % 3 == 1 ? FlipRule::All : FlipRule::Shown, random);
            const auto solution = solveWithin(board, fullSolveSteps);
            const std::optional<int> length = plainSearch(board);
            QCOMPARE(solution.has_value(), length.has_value());
            QVERIFY(!length || (wins(board, *solution) && solution->shortest));
            QVERIFY(!length || solution->par == *length);
        }
    }

    void choosesWhenToBumpOnABoardOf1987() {
        QCOMPARE(solveWithin(boardOf("BRB/R@B/BBR", FlipRule::Shown), fullSolveSteps)->par, 7);
    }

    void provesASixBySix() {
        const Board board = measuredBoards("baseline.tsv").at(2).board;
        const Solution solution = solveWithin(board, fullSolveSteps).value();
        QVERIFY(wins(board, solution) && solution.shortest);
        QCOMPARE(solution.par, 33);
    }

    void findsNineInTenOfTheShortestFiveByFivesEvenQuickly() {
        int boards = 0;
        int matched = 0;
        for (const auto& [rows, board, length] : measuredBoards("shortest.tsv")) {
            if (board.squares.size() == Size{5, 5} && length) {
                const Solution solution = solveWithin(board, quickSolveSteps).value();
                QVERIFY2(wins(board, solution), rows.c_str());
                QVERIFY2(!solution.shortest || solution.par == *length, rows.c_str());
                ++boards;
                matched += solution.par == *length ? 1 : 0;
            }
        }
        QVERIFY(boards > 0 && matched * 10 >= boards * 9);
    }

    void aBeamThatDropsNothingAgreesWithTheExactSearch() {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const Board board =
                deal({random.between(2, 4), random.between(2, 3)}, Deal::Fair, {}, random);
            std::vector<Walk> starts{Walk(board, Colour::Red), Walk(board, Colour::Blue)};
            std::erase_if(starts, [](const Walk& start) { return start.surplus() != 0; });
            Budget budget(quickSolveSteps);
            const ShortWalk found = findShortWalk(starts, budget);
            QVERIFY(found.proven);
            // A board that is all red needs no step, but one flip.
            QCOMPARE(std::max(found.walk.length(), 1), solveWithin(board, fullSolveSteps)->par);
        }
    }

    void provesAPlainPathOnALargeBoard() {
        Board board{Grid<Square>({maxSide, maxSide}, playersSquare)};
        for (int along = 1; along < maxSide; ++along) {
            board.squares[{along, 0}].colour = Colour::Red;
            board.squares[{maxSide - 1, along}].colour = Colour::Red;
        }
        const Solution solution = solveWithin(board, quickSolveSteps).value();
        QCOMPARE(lettersOf(solution.moves), std::string(31, 'R') + std::string(31, 'D'));
        QVERIFY(solution.shortest);
    }
};

FLAGDAY_SUITE(ShortestTest)

} // namespace flagday::rwb::samples

#include "shortest_test.moc"
