#pragma once

#include "core/sweeper/position.h"
#include "core/sweeper/solver/hints/grade.h"
#include "core/sweeper/solver/verdict.h"

namespace flagday::sweeper {

/// When a cell is settled, and by what.
struct SolveStep {
    /// 0 for what is open once the start is dug. A turn takes all that single numbers prove, or
    /// where they prove nothing, one harder step.
    int turn = 0;
    Reasoning by = Reasoning::Given;

    friend bool operator==(SolveStep, SolveStep) = default;
};

struct SolvePath {
    NoGuess noGuess = NoGuess::Undecided;
    /// Empty for holes, and for the cells that logic does not reach or need.
    Grid<std::optional<SolveStep>> solveSteps;
    int turns = 0;
    Reasoning hardest = Reasoning::Given;
    /// The turns that take more than single numbers.
    int hardTurns = 0;

    std::optional<Grade> grade() const {
        return noGuess == NoGuess::Yes ? std::optional(gradeFor(hardest)) : std::nullopt;
    }
};

/// Plays the board, always by the simplest reasoning that gets on. So it cannot be cleared
/// without the hardest that this uses.
SolvePath tracePath(const Board& board, Budget& budget);

/// What a player sees before each turn that takes more than one number, with the turn's cells as
/// the question. If there is no such turn, it is those of every turn. At most the first `most`.
std::vector<Question> questionsAlong(const SolvePath& path, const Board& board, std::size_t most);

} // namespace flagday::sweeper
