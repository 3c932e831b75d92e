#include "core/sweeper/solver/hints/walkthrough.h"

#include "core/sweeper/solver/hints/explainer.h"
#include "core/sweeper/solver/player.h"

namespace flagday::sweeper {

Walkthrough walkThrough(const Board& board, Budget& budget) {
    Walkthrough walk;
    if (!canBegin(board)) {
        return walk;
    }
    solver::Player player(board);
    solver::Explainer explainer(player.knowledge());
    player.begin(board.start);
    while (player.knowledge().safeLeft() > 0) {
        if (const auto deduction = player.knowledge().nextDeduction()) {
            if (player.clueAt(deduction->light) != 0) {
                walk.steps.push_back(explainer.explain(*deduction));
            }
            player.act(*deduction);
            continue;
        }
        const auto step = explainer.explainHarder(budget);
        if (!step) {
            return walk;
        }
        walk.steps.push_back(*step);
        if (step->kind == Inference::Kind::Guess) {
            walk.noGuess = NoGuess::No;
            return walk;
        }
        for (const Cell cell : step->safe) {
            player.dig(player.lattice().indexOf(cell));
        }
    }
    walk.noGuess = NoGuess::Yes;
    return walk;
}

} // namespace flagday::sweeper
