#include "core/rwb/deal.h"

#include "core/rwb/rules.h"

namespace flagday::rwb {

Board deal(Size size, Deal kind, std::optional<Cell> start, Random& random) {
    Board board{Grid<Square>(size), {}, kind == Deal::Random ? FlipRule::Shown : FlipRule::All};
    // Rejection keeps the deal uniform, and even on 32x32 one pattern in twenty is winnable.
    do {
        for (Square& square : board.squares) {
            square = {random.coin() ? Colour::Blue : Colour::Red, kind == Deal::Open};
        }
        board.player = start ? *start : size.cellAt(random.below(size.area()));
        board.squares[board.player] = playersSquare;
    } while (isWon(board) || (kind != Deal::Random && !isWinnable(board)));
    return board;
}

} // namespace flagday::rwb
