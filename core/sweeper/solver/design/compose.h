#pragma once

#include "core/base/budget.h"
#include "core/sweeper/board.h"
#include "core/sweeper/solver/hints/grade.h"

#include <span>

/// Ways to a no-guess board that change only its clues and its start. The board needs a mine and a
/// safe cell. The same board always gets the same answer, and none if the budget runs out first.
/// An answer that is among `seen` is given only if no try found another.
namespace flagday::sweeper {

struct Composition {
    Board board;
    /// Empty if the budget ran out before it was known.
    std::optional<Grade> grade;
    /// No clue that was open to choice can be spared. Otherwise there was no time to try each.
    bool minimal = true;
};

/// Keeps the clues and a safe start, and adds as few clues as it can find.
std::optional<Composition> addClues(const Board& board, Budget& budget);

/// Takes clues away until none can be spared. A board that needs a guess is first given more.
std::optional<Composition> spareClues(const Board& board, Budget& budget,
                                      std::span<const Board> seen = {});

/// Chooses clues afresh, in place of the old ones and the start. The board is never harder than
/// `grade`, and easier only if no try made it that hard.
std::optional<Composition> composeAt(Grade grade, const Board& board, Budget& budget,
                                     std::span<const Board> seen = {});

} // namespace flagday::sweeper
