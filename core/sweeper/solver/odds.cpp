#include "core/sweeper/solver/odds.h"

#include "core/sweeper/solver/analyst.h"

namespace flagday::sweeper {

Result<Grid<double>, Failure> exactOdds(const Position& position, Budget& budget) {
    using namespace solver;
    Knowledge knowledge(position);
    const Lattice& lattice = knowledge.lattice();
    while (const auto found = knowledge.nextDeduction()) {
        lattice.forEach(found->heavy, found->mines, [&](Spot spot) { knowledge.markMine(spot); });
        lattice.forEach(found->light, found->safe, [&](Spot spot) { knowledge.markSafe(spot); });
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
        const Spot spot = lattice.spotOf(cell);
        const Status status = knowledge.status(spot);
        odds[cell] = status == Status::Unknown ? (*chances)[spot] : status == Status::Mine ? 1 : 0;
    }
    return odds;
}

} // namespace flagday::sweeper
