#include "core/catalog/entries/sweeper_tips.h"

#include "core/sweeper/solver/odds.h"

namespace flagday::catalog {
namespace {

std::vector<Tip> tipsToSafety(const sweeper::Hint& hint) {
    std::vector<Tip> tips;
    for (const sweeper::Inference& step : hint.steps) {
        Tip& tip = tips.emplace_back(Tip{step, {}, step.safe, step.mines});
        for (const sweeper::Inference::Number& number : step.numbers) {
            tip.evidence.push_back(number.cell);
        }
        tip.bad.insert(tip.bad.end(), step.knownMines.begin(), step.knownMines.end());
    }
    tips.back().reason = Tip::Conclusion{hint};
    tips.back().move = Move{hint.flagged ? MoveKind::Unmark : MoveKind::Dig, *hint.dig};
    return tips;
}

/// The guess is only lit, because the sign of a good cell would promise too much.
Tip tipToGuess(const sweeper::Guess& guess, std::span<const Cell> flags) {
    Tip tip{Tip::BestGuess{guess, std::ranges::count(flags, guess.cell) != 0}, {guess.cell}};
    tip.evidence.insert(tip.evidence.end(), guess.rivals.begin(), guess.rivals.end());
    return tip;
}

} // namespace

std::vector<Tip> tipsOn(const sweeper::Position& position, std::span<const Cell> flags,
                        const TaskControl& control) {
    Budget budget(sweeper::oddsSteps, control);
    const auto hint = sweeper::findHint(position, flags, budget);
    if (!hint) {
        return {{hint.error()}};
    }
    if (!hint->dig) {
        return {{Tip::Conclusion{*hint}}};
    }
    if (hint->steps.back().kind != sweeper::Inference::Kind::Guess) {
        return tipsToSafety(*hint);
    }
    Budget again = budget.beside(sweeper::oddsSteps);
    const auto advice = counsel(position, again);
    return {advice ? tipToGuess(advice->guess.value(), flags) : Tip{advice.error()}};
}

Odds oddsOn(const sweeper::Position& position, const TaskControl& control) {
    Budget budget(sweeper::oddsSteps, control);
    auto odds = sweeper::exactOdds(position, budget);
    if (odds) {
        for (const Cell cell : position.clues.cells()) {
            if (position.clues[cell] != sweeper::hiddenClue) {
                (*odds)[cell] = -1;
            }
        }
    }
    return odds;
}

} // namespace flagday::catalog
