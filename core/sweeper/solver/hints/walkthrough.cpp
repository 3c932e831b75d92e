#include "core/sweeper/solver/hints/walkthrough.h"

#include "core/sweeper/solver/hints/explainer.h"
#include "core/sweeper/solver/player.h"

namespace flagday::sweeper {
namespace {

/// Opens the area of each blank cell at once, so that no proof speaks of a cell that is open.
void digWithAreas(solver::Player& player, std::vector<Cell> cells) {
    const solver::Lattice& lattice = player.lattice();
    while (!cells.empty()) {
        const solver::CellIndex index = lattice.indexOf(cells.back());
        cells.pop_back();
        if (player.knowledge().status(index) != solver::CellState::Unknown) {
            continue;
        }
        player.dig(index);
        if (player.clueAt(index) == 0) {
            lattice.forEach(
                index, player.knowledge().unknownAround(index),
                [&](solver::CellIndex other) { cells.push_back(lattice.cellOf(other)); });
        }
    }
}

} // namespace

Walkthrough walkThrough(const Board& board, Budget& budget) {
    Walkthrough walk;
    if (!canBegin(board)) {
        return walk;
    }
    solver::Player player(board);
    solver::Knowledge& knowledge = player.knowledge();
    solver::Explainer explainer(knowledge);
    digWithAreas(player, board.clues);
    if (board.start) {
        digWithAreas(player, {*board.start});
    }
    while (knowledge.safeLeft() > 0) {
        const auto deduction = knowledge.nextDeduction();
        auto step = deduction ? explainer.explain(*deduction) : explainer.explainHarder({}, budget);
        if (!step) {
            return walk;
        }
        walk.steps.push_back(*step);
        if (step->kind == Inference::Kind::Guess) {
            walk.noGuess = NoGuess::No;
            return walk;
        }
        for (const Cell mine : step->mines) {
            if (const solver::CellIndex index = player.lattice().indexOf(mine);
                knowledge.status(index) == solver::CellState::Unknown) {
                knowledge.markMine(index);
            }
        }
        digWithAreas(player, step->safe);
    }
    walk.noGuess = NoGuess::Yes;
    return walk;
}

} // namespace flagday::sweeper
