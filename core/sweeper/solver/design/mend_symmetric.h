#pragma once

#include "core/base/budget.h"
#include "core/sweeper/board.h"

#include <functional>

namespace flagday::sweeper {

/// A cell and the cells that mirror it, each once.
using Images = std::function<std::vector<Cell>(Cell)>;

/// Makes a board no-guess by adding and removing few mines, each together with its images. The
/// board must be able to begin. The same board always gets the same answer, if it gets one.
std::optional<Board> mendSymmetric(const Board& board, const Images& imagesOf, Budget& budget);

} // namespace flagday::sweeper
