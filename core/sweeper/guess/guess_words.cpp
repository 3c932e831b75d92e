#include "core/sweeper/guess/guess_words.h"

#include <algorithm>
#include <cmath>

namespace flagday::sweeper {
namespace {

std::optional<Phrase> reasonFor(const Guess& guess) {
    using enum Guess::Reason;
    switch (guess.reason) {
    case EvenBet:
        return shownPercent(guess.chance) == shownPercent(0.5)
                   ? phrase("Guesses",
                            "It is an even bet that no number will ever settle, so take it now.")
                   : phrase("Guesses", "It is either safe or in an even bet that no number will "
                                       "ever settle, so take it now.");
    case Informative:
        return guess.progress > 0
                   ? phrase("Guesses", "There is more to learn here: if it is safe, it frees "
                                       "another tile %1% of the time.")
                         .with(std::round(guess.progress * 100))
                   : phrase("Guesses",
                            "There is more to learn here, which makes the next guess safer.");
    case Forestalling:
        return phrase("Guesses",
                      "Part of that risk is an even bet that would have to be taken later anyway.");
    case Searched:
        return guess.chance > guess.leastChance
                   ? std::optional(
                         phrase("Guesses", "There is more to learn here than from the safest."))
                   : std::nullopt;
    case Safest: break;
    }
    return std::nullopt;
}

} // namespace

double shownPercent(double chance) {
    return std::clamp(std::round(chance * 1000), 1., 999.) / 10;
}

Sentences wordsOf(const Guess& guess, std::optional<double> safestWins) {
    const double risk = shownPercent(guess.chance);
    const double least = shownPercent(guess.leastChance);
    if (guess.winChance && safestWins && risk != least && *safestWins < *guess.winChance) {
        return {phrase("Guesses",
                       "No tile is certainly safe. Digging this one wins %1% of games, and "
                       "digging the safest only %2%, because there is more to learn here.")
                    .with(shownPercent(*guess.winChance))
                    .with(shownPercent(*safestWins))};
    }
    Sentences sentences{risk == least
                            ? phrase("Guesses", "No tile is certainly safe. This one is as safe as "
                                                "any, with a mine chance of %1%.")
                                  .with(risk)
                            : phrase("Guesses", "No tile is certainly safe. This one has a mine "
                                                "chance of %1%, and the safest %2%.")
                                  .with(risk)
                                  .with(least)};
    if (const auto reason = reasonFor(guess)) {
        sentences.push_back(*reason);
    }
    if (guess.winChance) {
        sentences.push_back(
            phrase("Guesses", "With the best play it wins %1% of games, and no tile wins more.")
                .with(shownPercent(*guess.winChance)));
    }
    return sentences;
}

Phrase wordsOf(Failure failure) {
    return failure == Failure::Contradiction
               ? phrase("Guesses", "The position is contradictory: no layout fits its numbers and "
                                   "its mine count.")
               : phrase("Guesses",
                        "The position is too tangled to work out exactly within the work budget.");
}

} // namespace flagday::sweeper
