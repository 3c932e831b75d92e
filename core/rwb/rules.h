#pragma once

#include "core/play/move.h"
#include "core/rwb/board.h"

namespace flagday::rwb {

/// The four tries have the values of their directions.
enum class Move : std::uint8_t { Up, Down, Left, Right, Flip };

constexpr Move tryTowards(Direction direction) {
    return static_cast<Move>(direction);
}

/// The square that a move tries; for a flip, the player's own.
constexpr Cell targetOf(Move move, Cell player) {
    return move == Move::Flip ? player : moved(player, static_cast<Direction>(move));
}

struct State {
    explicit State(Board start);

    Board board;
    /// Steps and flips.
    int moves = 0;
    int bumps = 0;
    int reds = 0;
    /// What a flip makes of each square, kept up to date so that a flip is only a swap.
    Grid<Square> flipped;
    int flippedReds = 0;

    friend bool operator==(const State&, const State&) = default;
};

/// Returns Stepped, Bumped, Flipped or Won; None at the edge and after a win.
Event apply(State& state, Move move);

/// Reverses the last move that changed anything, given what its target was before.
void takeBack(State& state, Move move, Square target);

bool isWon(const Board& board);
bool isFullyShown(const Board& board);

/// The count that decides whether a board can be won. A square's mark is
/// (is blue) XOR (x + y is odd), and the player's square has none. A step keeps the number of
/// marks that are 1, and a flip turns it into `others` minus that number.
struct Marks {
    /// Marks that are 1, among the squares whose mark the player cannot choose.
    int ones = 0;
    /// Hidden squares under `flip: shown`, each of which can be made to add 0 or 1.
    int free = 0;
    /// All squares but the player's.
    int others = 0;
};

constexpr int markOf(Cell cell, Colour colour) {
    return (colour == Colour::Blue) != ((cell.x + cell.y) % 2 == 1) ? 1 : 0;
}

Marks countMarks(const Board& board);

constexpr bool isWinnable(Marks marks) {
    // A won board has |2 * ones - others| <= 2, and no move changes that distance.
    return 2 * marks.ones <= marks.others + 2 && 2 * (marks.ones + marks.free) >= marks.others - 2;
}

bool isWinnable(const Board& board);

} // namespace flagday::rwb
