#pragma once

#include "core/play/route.h"
#include "core/rwb/hints/purpose.h"
#include "core/rwb/solver/mend.h"
#include "core/rwb/solver/solver.h"

#include <variant>

namespace flagday::rwb {

struct NextMoves {
    Passage passage;
    /// The passage's moves, to be drawn.
    Route path;
    /// Steps and flips to the win, with these. It is known only once every square is shown.
    std::optional<int> movesLeft;
    /// It is proven that no win is nearer.
    bool shortest = false;
    bool hemmedIn = false;
    /// The player has made the first of the moves that the purpose speaks of.
    bool begun = false;

    friend bool operator==(const NextMoves&, const NextMoves&) = default;
};

struct AlreadyWon {};

using Hint = std::variant<NextMoves, Imbalance, AlreadyWon>;

/// Gives the hints of one game: the blind player's moves while a square is hidden, and then the
/// solver's. Only the news that there is no win draws on hidden colours. A fresh search after every
/// move could lead round in circles, so it keeps its plan for as long as the view is on it.
class Guide {
public:
    Hint hint(const Board& board, Budget& budget);

private:
    /// Empty if the view is not on the plan.
    std::span<const Move> restOfPlan(const Board& view) const;

    Board planned_;
    Solution plan_;
};

} // namespace flagday::rwb
