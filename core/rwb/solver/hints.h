#pragma once

#include "core/rwb/solver/mend.h"
#include "core/rwb/solver/solver.h"

#include <variant>

namespace flagday::rwb {

struct NextMove {
    Move move;
    /// The square to try; for a flip, the player's own.
    Cell target;
    /// The try is meant to bump, so that the square is shown and flips from then on.
    bool bump = false;
    /// Steps and flips to the win, with this one.
    int movesLeft = 0;
    /// It is proven that no win is nearer.
    bool shortest = false;
};

struct AlreadyWon {};

using Hint = std::variant<NextMove, Imbalance, AlreadyWon>;

/// Gives the hints of one game. A fresh search after every move could lead round in circles, so it
/// keeps its plan for as long as the board is on it, and then answers without searching.
class Guide {
public:
    Hint hint(const Board& board, Budget& budget);

private:
    std::optional<NextMove> lookUp(const Board& board) const;

    Board planned_;
    Solution plan_;
};

} // namespace flagday::rwb
