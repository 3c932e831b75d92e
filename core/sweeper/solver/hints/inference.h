#pragma once

#include "core/base/cell.h"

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
        /// The first number's `mines` are the cells that the second does not touch, and the
        /// second's `safe` cells are those that the first does not. One of the two may be empty.
        Pair,
        /// Every mine of the board is known.
        AllMinesFound,
        /// Every way to satisfy the numbers agrees on these cells.
        Cases,
        /// As Cases, but only with the mine count.
        MineCount,
        /// Stands in for the steps that prove `mines`, when they are too many to tell.
        KnownMines,
        /// No cell is safe. `guess` is the least likely to be a mine.
        Guess,
    };

    struct Number {
        Cell cell;
        int clue = 0;
        /// The clue less the known mines beside it.
        int need = 0;
    };

    Kind kind = Kind::Guess;
    /// The evidence: numbers, and mines that were proved before.
    std::vector<Number> numbers;
    std::vector<Cell> knownMines;
    /// What it proves.
    std::vector<Cell> safe;
    std::vector<Cell> mines;
    /// For MineCount: the mines that are not among `knownMines`.
    int minesLeft = 0;
    Cell guess;
    double guessChance = 0;
};

} // namespace flagday::sweeper
