#pragma once

#include "core/base/budget.h"
#include "core/base/random.h"
#include "core/sweeper/board.h"
#include "core/sweeper/solver/hints/grade.h"

#include <optional>

namespace flagday::sweeper {

/// Whether a board is no-guess and of exactly this grade. To earn Fiendish, one count at its end is
/// not enough: it must also need three numbers together while a fifth of its digging is still to
/// do. The answer does not depend on how the solver works, unless the budget runs out.
bool earnsGrade(const Board& board, Grade grade, Budget& budget);

/// Like dealFair, for a board that earns a grade.
std::optional<Board> dealGraded(Grade grade, Size size, int mines, Cell start, Random& random,
                                Budget& budget);

} // namespace flagday::sweeper
