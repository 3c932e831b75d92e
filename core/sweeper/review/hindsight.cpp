#include "core/sweeper/review/hindsight.h"

namespace flagday::sweeper {

Hindsight hindsightOn(const JudgedDig& dig, const State& before, Budget& budget) {
    constexpr double leastDifference = 0.001;
    Hindsight seen{questionOf(before)};
    if (dig.verdict == DigVerdict::Blunder || dig.verdict == DigVerdict::Needless) {
        Question asking = seen.question;
        asking.asked.resize(dig.verdict == DigVerdict::Blunder ? 1 : 0, dig.cell);
        if (const auto hint = findHint(asking, budget); hint && !proofOf(hint->steps).empty()) {
            seen.hint = *hint;
            seen.question.asked = {hint->dig.value_or(dig.cell)};
        }
    } else if (dig.verdict == DigVerdict::Forced) {
        const auto advice = counsel(seen.question.position, budget);
        const auto best = advice ? advice->guess : std::nullopt;
        seen.winChance = best && best->winChance
                             ? winChanceAt(seen.question.position, dig.cell, budget)
                             : std::nullopt;
        // Where the chances of winning are not known, only a safer cell is plainly a better one.
        if (best && (seen.winChance ? *best->winChance - *seen.winChance
                                    : *dig.chance - best->chance) > leastDifference) {
            seen.best = best;
        }
    }
    return seen;
}

} // namespace flagday::sweeper
