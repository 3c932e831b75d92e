#include "core/sweeper/review/hindsight.h"

#include "core/sweeper/solver/hints/explainer.h"
#include "core/sweeper/solver/hints/hint.h"

namespace flagday::sweeper {
namespace {

std::vector<Cell> numbersProving(Cell cell, const Position& position, Budget& budget) {
    solver::Knowledge knowledge(position);
    const solver::Lattice& lattice = knowledge.lattice();
    std::vector<Cell> numbers;
    for (const solver::CellIndex number :
         solver::Explainer(knowledge).fewestNumbersProving(lattice.indexOf(cell), budget)) {
        numbers.push_back(lattice.cellOf(number));
    }
    return numbers;
}

} // namespace

Hindsight hindsightOn(const JudgedDig& dig, const Position& before, Budget& budget) {
    Hindsight seen;
    if (dig.verdict == DigVerdict::Blunder) {
        seen.proof = numbersProving(dig.cell, before, budget);
    } else if (dig.verdict == DigVerdict::Needless) {
        if (const auto hint = findHint(before, {}, budget);
            hint && hint->dig && !hint->steps.back().safe.empty()) {
            seen.safe = hint->dig;
            seen.proof = numbersProving(*hint->dig, before, budget);
        }
    } else if (dig.verdict == DigVerdict::Forced) {
        constexpr double leastDifference = 0.001;
        const auto advice = counsel(before, budget);
        if (advice && advice->guess &&
            std::abs(advice->guess->chance - *dig.chance) > leastDifference) {
            seen.best = advice->guess;
        }
    }
    return seen;
}

} // namespace flagday::sweeper
