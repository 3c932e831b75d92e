#pragma once

#include "core/base/grid.h"

#include <optional>

namespace flagday::sweeper {

inline constexpr int minSide = 2;
inline constexpr int maxSide = 255;

enum class Ground : std::uint8_t { Safe, Mine };

struct Board {
    Grid<Ground> ground;
    /// A safe cell that is marked for the first dig.
    std::optional<Cell> start;

    int mines() const { return ground.count(Ground::Mine); }

    friend bool operator==(const Board&, const Board&) = default;
};

/// How many mines each cell touches.
Grid<std::uint8_t> countNeighbours(const Board& board);

struct Effort {
    /// 3BV: the fewest digs that clear the board.
    int bbbv = 0;
    /// Connected regions of cells that touch no mine.
    int openings = 0;
};

Effort measureEffort(const Board& board);

} // namespace flagday::sweeper
