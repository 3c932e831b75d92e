#include "core/rwb/solver/mend.h"

#include "core/rwb/solver/walk.h"

namespace flagday::rwb {
namespace {

/// How many more of a square's neighbours differ from it than match it.
int contrastOf(const Board& board, Cell cell) {
    int contrast = 0;
    for (const Cell next : board.squares.around(cell)) {
        contrast += board.squares[next].colour == board.squares[cell].colour ? -1 : 1;
    }
    return contrast;
}

} // namespace

std::optional<Imbalance> findImbalance(const Board& board) {
    if (isWinnable(board)) {
        return std::nullopt;
    }
    const Marks marks = countMarks(board);
    Imbalance imbalance{marks, (marks.others - 1) / 2, marks.others / 2 + 1};
    const bool tooMany = marks.ones > imbalance.most;
    imbalance.changes =
        tooMany ? marks.ones - imbalance.most : imbalance.least - marks.ones - marks.free;
    for (const Cell cell : board.squares.cells()) {
        const Square square = board.squares[cell];
        const bool counted = cell != board.player && (square.shown || board.flip == FlipRule::All);
        const bool markIsOne = (square.colour == Colour::Blue) == (signOf(cell) > 0);
        if (counted && markIsOne == tooMany) {
            imbalance.squares.push_back(cell);
        }
    }
    return imbalance;
}

Board makeFair(Board board) {
    auto imbalance = findImbalance(board);
    if (!imbalance) {
        return board;
    }
    std::ranges::stable_sort(imbalance->squares, std::greater(),
                             [&](Cell cell) { return contrastOf(board, cell); });
    auto next = imbalance->squares.begin();
    for (int left = imbalance->changes; left > 0; ++next) {
        Colour& colour = board.squares[*next].colour;
        colour = opposite(colour);
        if (isWon(board)) {
            colour = Colour::Red;
        } else {
            --left;
        }
    }
    return board;
}

} // namespace flagday::rwb
