#include "core/rwb/rules.h"

namespace flagday::rwb {
namespace {

void flipSquares(Board& board) {
    for (Square& square : board.squares) {
        if (square.shown || board.flip == FlipRule::All) {
            square.colour = opposite(square.colour);
        }
    }
    board.squares[board.player] = playersSquare;
}

Event trySquare(Board& board, Cell target) {
    if (!board.squares.contains(target)) {
        return Event::None;
    }
    const bool blocked = board.squares[target].colour == Colour::Blue;
    board.squares[target] = playersSquare;
    if (blocked) {
        return Event::Bumped;
    }
    board.player = target;
    return Event::Stepped;
}

} // namespace

Event apply(State& state, Move move) {
    Board& board = state.board;
    if (isWon(board)) {
        return Event::None;
    }
    Event event = Event::Flipped;
    if (move == Move::Flip) {
        flipSquares(board);
    } else {
        event = trySquare(board, moved(board.player, static_cast<Direction>(move)));
    }
    state.bumps += event == Event::Bumped ? 1 : 0;
    state.moves += event == Event::Stepped || event == Event::Flipped ? 1 : 0;
    return isWon(board) ? Event::Won : event;
}

bool isWon(const Board& board) {
    return std::ranges::none_of(board.squares,
                                [](Square square) { return square.colour == Colour::Red; });
}

bool isFullyShown(const Board& board) {
    return std::ranges::all_of(board.squares, &Square::shown);
}

Marks countMarks(const Board& board) {
    Marks marks{.others = board.squares.size().area() - 1};
    for (const Cell cell : board.squares.cells()) {
        const Square square = board.squares[cell];
        if (cell == board.player) {
            continue;
        }
        if (!square.shown && board.flip == FlipRule::Shown) {
            ++marks.free;
        } else if ((square.colour == Colour::Blue) != ((cell.x + cell.y) % 2 == 1)) {
            ++marks.ones;
        }
    }
    return marks;
}

bool isWinnable(const Board& board) {
    // A won board has |2 * ones - others| <= 2, and no move changes that distance.
    const Marks marks = countMarks(board);
    return 2 * marks.ones <= marks.others + 2 && 2 * (marks.ones + marks.free) >= marks.others - 2;
}

} // namespace flagday::rwb
