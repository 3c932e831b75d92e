#pragma once

#include "core/catalog/puzzle.h"
#include "core/rwb/solver/solver.h"
#include "core/sweeper/rules.h"
#include "core/sweeper/solver/hints/walkthrough.h"

namespace flagday::test {

inline std::vector<sweeper::Inference> deductionsOf(const sweeper::Board& board) {
    Budget budget(sweeper::verdictSteps);
    return sweeper::walkThrough(board, budget).steps;
}

inline bool isWonByItsSolution(const rwb::Board& board) {
    // Any win will do, and the solver finds one without a budget.
    Budget none(0);
    const std::optional<rwb::Solution> solution = rwb::solve(board, none);
    if (!solution || board.flip != rwb::FlipRule::All || rwb::isWon(board)) {
        return false;
    }
    rwb::State state{board};
    for (const rwb::Move move : solution->moves) {
        rwb::apply(state, move);
    }
    return rwb::isWon(state.board);
}

inline bool isWonByItsSolution(const sweeper::Board& board) {

    sweeper::State state(board, RuleSet::Modern);
    if (board.start) {
        sweeper::apply(state, {MoveKind::Dig, *board.start});
    }
    for (const sweeper::Inference& step : deductionsOf(board)) {
        for (const Cell safe : step.safe) {
            sweeper::apply(state, {MoveKind::Dig, safe});
        }
    }
    return state.outcome == Outcome::Won;
}

/// Plays the solver's certain moves through the game's own rules.
inline bool isWonWithoutLuck(const catalog::Board& board) {
    return std::visit([](const auto& layout) { return isWonByItsSolution(layout); }, board);
}

} // namespace flagday::test
