#pragma once

#include "core/base/grid.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace flagday::sweeper {

inline constexpr int minSide = 2;
inline constexpr int maxSide = 255;

/// A hole is no part of the board.
enum class Ground : std::uint8_t { Safe, Mine, Hole };

struct Board {
    Grid<Ground> ground;
    /// A safe cell that is marked for the first dig.
    std::optional<Cell> start;
    /// Safe cells that begin open, in reading order. A blank one opens its area.
    std::vector<Cell> clues;

    int mines() const { return ground.count(Ground::Mine); }
    int safeCells() const { return ground.count(Ground::Safe); }
    bool hasHoles() const { return std::ranges::find(ground, Ground::Hole) != ground.end(); }
    /// A rectangle with nothing open, which every Minesweeper can play.
    bool isPlain() const { return clues.empty() && !hasHoles(); }

    friend bool operator==(const Board&, const Board&) = default;
};

/// How many mines each cell touches.
Grid<std::uint8_t> countNeighbours(const Board& board);

/// Such a board cannot be played, as it is won before the first move.
bool cluesOpenAll(const Board& board);

struct BoardStats {
    /// 3BV: the fewest digs that clear the board, once its clues are open.
    int bbbv = 0;
    /// Connected regions of cells that touch no mine, and that no clue opens.
    int openings = 0;
};

BoardStats measureBoard(const Board& board);

} // namespace flagday::sweeper
