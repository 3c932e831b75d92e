#pragma once

#include "core/sweeper/guess/outlook.h"

namespace flagday::sweeper::solver {

/// Two sets of cells, of which either may hold the mines while the other is safe, with no number
/// outside them ever telling which.
struct EvenBet {
    std::vector<CellIndex> one;
    std::vector<CellIndex> other;
    /// The chance that it comes to that, with the mines in `one`. It is the same for `other`, and
    /// is the share of games that the bet loses, whenever it is taken.
    double loss = 0;
};

/// The pairs, squares of four and chains of pairs that are even bets, or may well become so.
std::vector<EvenBet> findEvenBets(Supposer& supposer);

} // namespace flagday::sweeper::solver
