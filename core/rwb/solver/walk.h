#pragma once

#include "core/rwb/board.h"

#include <vector>

namespace flagday::rwb {

/// The game as a sliding puzzle. The player aims to end with every square in one of today's two
/// colours, and a square in the other colour is *wrong*. Any neighbour can be stepped on, after a
/// flip if need be, and the square left behind is wrong exactly when the one stepped on was not.
class Walk {
public:
    /// Treats every square as one that flips.
    Walk(const Board& board, Colour aim);

    void step(Direction direction);

    Size size() const { return wrong_.size(); }
    Cell player() const { return player_; }
    bool isWrong(Cell cell) const { return wrong_[cell] != 0; }
    int wrongCount() const { return wrong_.count(1); }
    /// The colour that wrong squares have just now.
    Colour wrongColour() const { return wrongColour_; }

    /// How many more even squares than odd ones are wrong, beyond what a win allows; negative for
    /// too few. No step changes it, and the aim can be reached exactly when it is 0.
    int surplus() const;

    const std::vector<Direction>& steps() const { return steps_; }
    /// Steps and flips so far.
    int length() const { return length_; }

private:
    Grid<std::uint8_t> wrong_;
    Cell player_;
    Colour wrongColour_;
    std::vector<Direction> steps_;
    int length_ = 0;
};

/// 1 where x + y is even, -1 where it is odd.
constexpr int signOf(Cell cell) {
    return (cell.x + cell.y) % 2 == 0 ? 1 : -1;
}

constexpr int distance(Cell from, Cell to) {
    return std::max(from.x - to.x, to.x - from.x) + std::max(from.y - to.y, to.y - from.y);
}

/// A direction that leads from one cell to a different one by a shortest way.
constexpr Direction towards(Cell from, Cell to) {
    if (from.x != to.x) {
        return from.x < to.x ? Direction::Right : Direction::Left;
    }
    return from.y < to.y ? Direction::Down : Direction::Up;
}

} // namespace flagday::rwb
