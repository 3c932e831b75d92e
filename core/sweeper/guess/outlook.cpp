#include "core/sweeper/guess/outlook.h"

namespace flagday::sweeper::solver {

void Outlook::deduce() {
    const Lattice& lattice = knowledge.lattice();
    while (const auto found = knowledge.nextDeduction()) {
        lattice.forEach(found->heavy, found->mines,
                        [this](CellIndex cell) { knowledge.markMine(cell); });
        lattice.forEach(found->light, found->safe, [this](CellIndex cell) {
            knowledge.markSafe(cell);
            safe.push_back(cell);
        });
    }
}

std::optional<Failure> Outlook::workOut(std::span<const CellIndex> cells, Analyst& analyst,
                                        Budget& budget) {
    deduce();
    if (knowledge.contradicted()) {
        return Failure::Contradiction;
    }
    if (!budget.spend(knowledge.lattice().indices() * 2)) {
        return Failure::OverBudget;
    }
    auto weighed = analyst.chances(knowledge, budget);
    if (!weighed) {
        return weighed.error();
    }
    chances = *std::move(weighed);
    layouts = analyst.layouts();
    uncertain.clear();
    for (const CellIndex cell : cells) {
        if (knowledge.status(cell) != CellState::Unknown) {
            continue;
        }
        if (chances[cell] == 0) {
            knowledge.markSafe(cell);
            safe.push_back(cell);
        } else if (chances[cell] == 1) {
            knowledge.markMine(cell);
        } else {
            uncertain.push_back(cell);
        }
    }
    return std::nullopt;
}

std::vector<CellIndex> everyCellOf(const Lattice& lattice) {
    std::vector<CellIndex> cells;
    for (const Cell cell : CellsOf(lattice.size())) {
        cells.push_back(lattice.indexOf(cell));
    }
    return cells;
}

bool Outlook::isMute(CellIndex cell) const {
    const Lattice& lattice = knowledge.lattice();
    const int around = countOf(knowledge.unknownAround(cell));
    const auto touches = [&](CellIndex other) {
        return std::ranges::find(lattice.steps(), other - cell) != lattice.steps().end();
    };
    // A number beside it may count the very same cells.
    const auto countsTheSame = [&](int step) {
        const Around others = knowledge.unknownAround(cell + step);
        const int itself = knowledge.status(cell) == CellState::Unknown ? 1 : 0;
        if (knowledge.status(cell + step) != CellState::Open ||
            countOf(others) != around + itself) {
            return false;
        }
        int shared = 0;
        lattice.forEach(cell + step, others, [&](CellIndex other) { shared += touches(other); });
        return shared == around;
    };
    return around == 0 || std::ranges::any_of(lattice.steps(), countsTheSame);
}

Result<Outlook, Failure> outlookOf(const Position& position, Analyst& analyst, Budget& budget) {
    Outlook outlook{Knowledge(position)};
    const std::vector<CellIndex> cells = everyCellOf(outlook.knowledge.lattice());
    if (const auto failure = outlook.workOut(cells, analyst, budget)) {
        return *failure;
    }
    // The hunt for deductions would otherwise be made again for every supposition.
    outlook.deduce();
    return outlook;
}

} // namespace flagday::sweeper::solver
