#pragma once

#include "core/base/budget.h"
#include "core/sweeper/position.h"
#include "core/sweeper/solver/hints/grade.h"
#include "core/sweeper/solver/hints/inference.h"

#include <optional>
#include <vector>

namespace flagday::sweeper {

/// The way through a puzzle on paper, where a safe cell shows no new number.
struct PaperSolution {
    /// Each takes the simplest reasoning that gets on.
    std::vector<Inference> steps;
    /// Empty if the steps stop short of the end, because the budget ran out.
    std::optional<Grade> grade;
};

/// The position must have only one answer.
PaperSolution solveOnPaper(const Position& position, Budget& budget);

Reasoning reasoningOf(const Inference& step);

} // namespace flagday::sweeper
