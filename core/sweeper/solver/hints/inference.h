#pragma once

#include "core/base/cell.h"
#include "core/sweeper/proof/proof.h"

#include <vector>

namespace flagday::sweeper {

/// One piece of reasoning, with the cells to light and the facts to word it.
struct Inference {
    /// From the simplest to the hardest.
    enum class Kind : std::uint8_t {
        /// A number touches only as many hidden cells as it needs mines.
        Crowded,
        /// A number's mines are all known, so its other neighbours are safe.
        Satisfied,
        /// What one number allows in the cells that it shares with another decides the rest of
        /// that.
        Pair,
        /// Every mine of the board is known.
        AllMinesFound,
        /// Every way to satisfy the numbers agrees on these cells.
        Cases,
        /// As Cases, but only with the mine count.
        MineCount,
        /// Several Crowded steps, told as one.
        KnownMines,
        /// No cell is safe. `guess` is the least likely to be a mine.
        Guess,
    };

    Kind kind = Kind::Guess;
    /// The evidence: numbers, and mines that were proved before.
    std::vector<Cell> numbers;
    std::vector<Cell> knownMines;
    /// What it proves, which is what the last line of its proof decides. One of the two is empty.
    std::vector<Cell> safe;
    std::vector<Cell> mines;
    /// Empty for a guess.
    Proof proof;
    Cell guess;
    double guessChance = 0;
};

} // namespace flagday::sweeper
