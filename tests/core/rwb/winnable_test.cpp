#include "core/rwb/deal.h"
#include "core/rwb/rules.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <map>

namespace flagday::rwb {

class WinnableTest : public QObject {
    Q_OBJECT

    static constexpr std::array moves{Move::Up, Move::Down, Move::Left, Move::Right, Move::Flip};

    /// Two bits a square, then the player's place.
    static int codeOf(const Board& board) {
        int code = board.squares.size().indexOf(board.player);
        for (const Square square : board.squares) {
            code = code * 4 + (square.shown ? 2 : 0) + (square.colour == Colour::Blue ? 1 : 0);
        }
        return code;
    }

    static std::vector<Board> everyBoard(Size size, FlipRule flip) {
        std::vector<Board> boards;
        for (int bits = 0; bits < 1 << (2 * size.area()); ++bits) {
            Board board{Grid<Square>(size), {}, flip};
            int rest = bits;
            for (Square& square : board.squares) {
                square = {rest % 2 == 1 ? Colour::Blue : Colour::Red, rest % 4 >= 2};
                rest /= 4;
            }
            for (const Cell cell : CellsOf(size)) {
                if (board.squares[cell] == playersSquare) {
                    board.player = cell;
                    boards.push_back(board);
                }
            }
        }
        return boards;
    }

    /// Searches backwards from the won boards, by the moves alone.
    static std::vector<bool> winnableByCode(const std::vector<Board>& boards) {
        const int area = boards.front().squares.size().area();
        std::vector<std::vector<int>> leadingTo(area << (2 * area));
        std::vector<int> found;
        for (const Board& board : boards) {
            if (isWon(board)) {
                found.push_back(codeOf(board));
            }
            for (const Move move : moves) {
                State state{board};
                apply(state, move);
                leadingTo[codeOf(state.board)].push_back(codeOf(board));
            }
        }
        std::vector<bool> winnable(leadingTo.size());
        while (!found.empty()) {
            const int code = found.back();
            found.pop_back();
            if (!winnable[code]) {
                winnable[code] = true;
                found.insert(found.end(), leadingTo[code].begin(), leadingTo[code].end());
            }
        }
        return winnable;
    }

private slots:
    void agreesWithTheShortestWins() {
        const auto rows = test::readTable(test::dataPath("rwb/shortest.tsv"));
        QVERIFY(rows.size() > 100);
        for (const auto& row : rows) {
            QVERIFY2(isWinnable(test::rwbBoard(row["board"])) == (row["shortest"] != "impossible"),
                     qPrintable(row["board"]));
        }
    }

    void agreesWithExhaustiveSearchUnderBothRules() {
        for (const auto& [size, flip] : {std::pair{Size{2, 2}, FlipRule::All},
                                         {{3, 2}, FlipRule::All},
                                         {{2, 2}, FlipRule::Shown},
                                         {{3, 2}, FlipRule::Shown},
                                         {{2, 3}, FlipRule::Shown},
                                         {{4, 2}, FlipRule::Shown}}) {
            const std::vector<Board> boards = everyBoard(size, flip);
            const std::vector<bool> winnable = winnableByCode(boards);
            QCOMPARE(std::ranges::count_if(boards,
                                           [&](const Board& board) {
                                               return isWinnable(board) != winnable[codeOf(board)];
                                           }),
                     0);
        }
    }

    void aStepKeepsTheMarksAndAFlipTurnsThem() {
        Random random(1);
        for (int game = 0; game < 100; ++game) {
            const Size size{random.between(3, 12), random.between(3, 12)};
            State state{deal(size, Deal::Fair, std::nullopt, random)};
            for (int turn = 0; turn < 200 && !isWon(state.board); ++turn) {
                const int ones = countMarks(state.board).ones;
                const Move move = moves[random.below(5)];
                apply(state, move);
                QCOMPARE(countMarks(state.board).ones,
                         move == Move::Flip ? size.area() - 1 - ones : ones);
                QCOMPARE(state.board.squares[state.board.player], playersSquare);
            }
        }
    }

    void dealsHideAllButTheStart() {
        Random random(2);
        for (int side = minSide; side <= maxSide; ++side) {
            const Board fair = deal({side, side}, Deal::Fair, std::nullopt, random);
            QVERIFY(fair.flip == FlipRule::All && isWinnable(fair) && !isWon(fair));
            QCOMPARE(std::ranges::count_if(fair.squares, &Square::shown), 1);
            const Board old = deal({side, side}, Deal::Random, Cell{1, 0}, random);
            QVERIFY(old.flip == FlipRule::Shown && old.player == Cell({1, 0}) && !isWon(old));
        }
    }

    void fairDealsAreUniformAmongTheWinnableBoards() {
        const Size size{3, 2};
        const std::vector<Board> boards = everyBoard(size, FlipRule::All);
        const std::vector<bool> winnable = winnableByCode(boards);
        std::map<int, int> counts;
        for (const Board& board : boards) {
            if (winnable[codeOf(board)] && !isWon(board) &&
                std::ranges::count_if(board.squares, &Square::shown) == 1) {
                counts[codeOf(board)] = 0;
            }
        }
        const auto kinds = std::ssize(counts);
        constexpr int expected = 1000;
        Random random(3);
        for (int dealt = 0; dealt < expected * kinds; ++dealt) {
            ++counts[codeOf(deal(size, Deal::Fair, std::nullopt, random))];
        }
        QCOMPARE(std::ssize(counts), kinds);
        for (const auto& [code, count] : counts) {
            QVERIFY(std::abs(count - expected) < 130); // four standard deviations
        }
    }
};

FLAGDAY_SUITE(WinnableTest)

} // namespace flagday::rwb

#include "winnable_test.moc"
