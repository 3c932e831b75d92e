#pragma once

#include "core/sweeper/solver/lattice.h"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <vector>

namespace flagday::sweeper::solver {

/// Some cells that lie close together. A cell's bit goes by its column and row modulo 8, so two
/// numbers that share a cell agree on its bit.
using NearCells = std::uint64_t;

inline NearCells nearBitOf(Cell cell) {
    return NearCells{1} << (cell.y % 8 * 8 + cell.x % 8);
}

/// The cells that a set stands for at or beside `anchor`, in reading order.
inline std::vector<Cell> cellsNear(Cell anchor, NearCells cells) {
    std::vector<Cell> found;
    for (int y = std::max(anchor.y - 1, 0); y <= anchor.y + 1; ++y) {
        for (int x = std::max(anchor.x - 1, 0); x <= anchor.x + 1; ++x) {
            if ((cells & nearBitOf({x, y})) != 0) {
                found.push_back({x, y});
            }
        }
    }
    return found;
}

/// The prover's one rule, used once. A number needs so many mines, and so many safe cells. If
/// groups that share no cell supply all but `slack` of one of those, then any group of its other
/// cells is of the opposite kind, but for `slack` cells at most.
struct Claim {
    enum class Kind : std::uint8_t {
        Number,
        MineCount,
        Supposition,
        /// Its premises are a supposition, and the claim with a negative slack that it led to.
        Refutation,
    };

    /// A group that another claim speaks of.
    struct Premise {
        int claim;
        Cell anchor;
        NearCells cells;
    };

    Kind kind = Kind::Number;
    /// The number, or the cell that is supposed or decided.
    Cell at;
    /// Its premises supply mines, so its conclusions supply safe cells. Or the other way round.
    bool takesMines = true;
    int slack = 0;
    std::vector<Premise> premises;
    /// The cells round a number that are in no premise, or the one cell of the other kinds.
    NearCells rest = 0;
    /// All the claims that it leans on, in order. Each is a line of its proof.
    std::vector<int> behind;
    /// A bit for each depth of supposition that it holds under.
    unsigned under = 0;
    /// By how many ways it leans on a supposition. It stops counting at a few.
    int supposedWays = 0;

    int lines() const { return static_cast<int>(behind.size()) + 1; }
    /// How many of the opposite kind some of its rest must hold.
    int supplies(NearCells cells) const { return std::popcount(cells) - slack; }
};

/// Claims refer to each other by their places here. Adding one moves no other.
using Claims = std::deque<Claim>;

} // namespace flagday::sweeper::solver
