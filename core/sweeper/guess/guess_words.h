#pragma once

#include "core/base/phrase.h"
#include "core/sweeper/guess/guess.h"
#include "core/sweeper/solver/failure.h"

namespace flagday::sweeper {

/// A chance in per cent, to one decimal. Rounding never makes a guess sound certain.
double shownPercent(double chance);

/// Its risk, and why it is the best. `safestWins` is the chance of winning from the safest cell.
Sentences wordsOf(const Guess& guess, std::optional<double> safestWins = {});
Phrase wordsOf(Failure failure);

} // namespace flagday::sweeper
