#include "core/sweeper/solver/design/paper_solution.h"

#include "core/sweeper/solver/hints/explainer.h"
#include "core/sweeper/solver/knowledge.h"

namespace flagday::sweeper {

namespace {

/// The explainer looks for a tile to dig, unless it is asked about others. On paper every tile is
/// certain, and a mine is as good a find as any.
Result<Inference, Failure> harderStepOnPaper(solver::Explainer& explainer,
                                             const solver::Knowledge& knowledge, Size size,
                                             Budget& budget) {
    std::vector<Cell> unknown;
    for (const Cell cell : CellsOf(size)) {
        if (knowledge.status(knowledge.lattice().indexOf(cell)) == solver::CellState::Unknown) {
            unknown.push_back(cell);
        }
    }
    return explainer.explainHarder({.asked = unknown}, budget);
}

} // namespace

PaperSolution solveOnPaper(const Position& position, Budget& budget) {
    solver::Knowledge knowledge(position);
    solver::Explainer explainer(knowledge);
    const auto settle = [&](const std::vector<Cell>& cells,
                            void (solver::Knowledge::*mark)(solver::CellIndex)) {
        for (const Cell cell : cells) {
            if (const solver::CellIndex index = knowledge.lattice().indexOf(cell);
                knowledge.status(index) == solver::CellState::Unknown) {
                (knowledge.*mark)(index);
            }
        }
    };
    PaperSolution solution;
    Reasoning hardest = Reasoning::Given;
    // The task is to mark the mines, so it ends with the last of them.
    while (knowledge.minesLeft() > 0) {
        const auto deduction = knowledge.nextDeduction();
        const auto step =
            deduction ? explainer.explain(*deduction)
                      : harderStepOnPaper(explainer, knowledge, position.clues.size(), budget);
        if (!step || step->kind == Inference::Kind::Guess) {
            return solution;
        }
        settle(step->mines, &solver::Knowledge::markMine);
        settle(step->safe, &solver::Knowledge::markSafe);
        hardest = std::max(hardest, reasoningOf(*step));
        solution.steps.push_back(*step);
    }
    solution.grade = gradeFor(hardest);
    return solution;
}

Reasoning reasoningOf(const Inference& step) {
    switch (step.kind) {
    case Inference::Kind::Pair: return Reasoning::TwoNumbers;
    case Inference::Kind::AllMinesFound: return Reasoning::AllMinesFound;
    case Inference::Kind::Cases: return Reasoning::Cases;
    case Inference::Kind::MineCount: return Reasoning::MineCount;
    default: return Reasoning::OneNumber;
    }
}

} // namespace flagday::sweeper
