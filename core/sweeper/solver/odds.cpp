#include "core/sweeper/solver/odds.h"

#include "core/sweeper/solver/analyst.h"

namespace flagday::sweeper {

Result<Grid<double>, Failure> exactOdds(const Position& position, Budget& budget) {
    using namespace solver;
    Knowledge knowledge(position);
    const Lattice& lattice = knowledge.lattice();
    while (const auto found = knowledge.nextDeduction()) {
        lattice.forEach(found->heavy, found->mines,
                        [&](CellIndex index) { knowledge.markMine(index); });
        lattice.forEach(found->light, found->safe,
                        [&](CellIndex index) { knowledge.markSafe(index); });
    }
    if (knowledge.contradicted()) {
        return Failure::Contradiction;
    }
    const auto chances = Analyst(lattice).chances(knowledge, budget);
    if (!chances) {
        return chances.error();
    }
    Grid<double> odds(position.clues.size());
    for (const Cell cell : odds.cells()) {
        const CellIndex index = lattice.indexOf(cell);
        const CellState status = knowledge.status(index);
        odds[cell] = status == CellState::Unknown ? (*chances)[index]
                     : status == CellState::Mine  ? 1
                                                  : 0;
    }
    return odds;
}

} // namespace flagday::sweeper
