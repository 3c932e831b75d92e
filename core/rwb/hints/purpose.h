#pragma once

#include "core/rwb/rules.h"

#include <span>
#include <vector>

namespace flagday::rwb {

/// What a few moves achieve. A *stray* is a shown square that touches neither its own colour nor
/// white. It is *stranded* if it is red and not beside the player.
enum class Purpose : std::uint8_t {
    /// Every neighbour is blue, and no other purpose is near. The moves are a flip and the steps
    /// that it opens.
    FlipFree,
    /// Every square but the player's is red.
    FlipToWin,
    TryWhite,
    /// The last move tries a white square.
    ReachWhite,
    /// `count` steps in a row.
    Sweep,
    /// The same, after which no square is stranded.
    CleanSweep,
    /// The moves end in `count` steps in a row, after a flip.
    LineUpSweep,
    /// Two red strays end up in one red patch, by a trail that is laid between two flips.
    JoinStrays,
    /// The moves step on `count` red strays, and leave fewer strays than there were.
    ClearStrays,
    Win,
    /// None of those holds within a few moves.
    Onward,
};

struct Passage {
    Purpose purpose = Purpose::Onward;
    /// At least one.
    std::vector<Move> moves;
    int count = 0;
    /// The strays that the purpose speaks of, or the blue squares that hem the player in.
    std::vector<Cell> squares;

    friend bool operator==(const Passage&, const Passage&) = default;
};

/// The first few moves of a plan, and what playing them on the view shows them to achieve. Only the
/// plan's last move may try a white square.
Passage firstPassage(const Board& view, std::span<const Move> plan);

} // namespace flagday::rwb
