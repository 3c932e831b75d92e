#pragma once

#include "core/base/budget.h"
#include "core/sweeper/proof/bounds.h"
#include "core/sweeper/proof/proof.h"

namespace flagday::sweeper::solver {

/// A cell that is known to be certain, and whose proof is sought.
struct Goal {
    Cell cell;
    bool isMine = false;
};

/// Keeps the proof that a player would rather be shown: one that is not long, then one that
/// supposes nothing, then the shorter, and then one that frees a cell to dig. Either may be empty.
void keepSimpler(Proof& best, Proof other);

/// Finds the shortest proof that it can of any of some goals, from some numbers. Each method
/// returns an empty proof if it finds none within the budget.
class Prover {
public:
    /// Numbers that share cells should be near each other in the list.
    Prover(const Knowledge& knowledge, std::span<const CellIndex> numbers, Budget& budget);
    Prover(const Prover&) = delete;
    Prover& operator=(const Prover&) = delete;

    /// By bounds on groups alone. This must be tried first, and only once.
    Proof byBounds(std::span<const Goal> goals);
    /// By supposing the opposite of a goal. Where the supposition is needed only once, the
    /// argument is turned round and does without it.
    Proof bySupposing(std::span<const Goal> goals, bool counting);
    /// By further suppositions under the first. It can take the whole budget.
    Proof bySupposingMore(std::span<const Goal> goals, bool counting);

private:
    int suppose(Bounds& bounds, Goal goal, int depth);
    std::optional<int> contradictionIn(Bounds& bounds, int longest);
    std::optional<int> contradictionOfCount(const Bounds& bounds, int linesPerWay);
    std::optional<int> refute(Bounds bounds, Goal goal, int depth, int deepest, bool counting);
    std::vector<Goal> undecidedIn(const Bounds& bounds) const;
    int refutationOf(int supposition, int contradiction);
    int turnedRound(int contradiction);
    int add(Claim claim);

    const Knowledge& knowledge_;
    Budget& budget_;
    Claims claims_;
    Bounds bounds_;
};

} // namespace flagday::sweeper::solver
