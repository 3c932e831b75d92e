#pragma once

#include "core/base/budget.h"
#include "core/sweeper/board.h"

namespace flagday::sweeper {

struct Mending {
    /// No-guess from its start.
    Board board;
    /// The cells that gain a mine and those that lose one. They are as many, unless no way was
    /// found to keep the mine count.
    std::vector<Cell> added;
    std::vector<Cell> removed;
};

/// A small change that makes the board no-guess; none if it is already. The start is kept, or
/// chosen if the board has none. The same board always gets the same answer. Empty when the
/// budget runs out, or when no cell or every cell would have to be safe.
std::optional<Mending> makeFair(const Board& board, Budget& budget);

} // namespace flagday::sweeper
