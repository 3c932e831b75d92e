#pragma once

#include "core/rwb/solver/solver.h"

namespace flagday::rwb {

struct BlindGame {
    /// Bumps are among them. A game that is lost ends where the screen shows that.
    std::vector<Move> moves;
    /// Steps and flips.
    int length = 0;
    bool won = false;
};

/// The game of a `BlindPlayer` that plans afresh for each move. It wins every winnable board of
/// `flip: all`, unless it is cancelled.
BlindGame playBlind(const Board& board, const TaskControl& control = {});

/// The mean length of `own`, which is what `playBlind` gave, and of the wins of other tie-breaks,
/// with the moves of the game nearest to it. Nothing if `own` was lost. On a board that hides
/// nothing it is the shortest win found.
std::optional<Solution> blindPar(const Board& board, BlindGame own,
                                 const TaskControl& control = {});

} // namespace flagday::rwb
