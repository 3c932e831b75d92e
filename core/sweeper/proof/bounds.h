#pragma once

#include "core/base/budget.h"
#include "core/sweeper/proof/claim.h"
#include "core/sweeper/solver/knowledge.h"

#include <memory>
#include <optional>
#include <span>

namespace flagday::sweeper::solver {

/// Passes bounds on groups from number to number, always going on with the claim that takes the
/// fewest lines. A copy goes on from the same point, which is how a supposition is tried.
class Bounds {
public:
    /// New claims are added to `claims`, which all copies share.
    Bounds(const Knowledge& knowledge, std::span<const CellIndex> numbers, Claims& claims);

    /// Takes in a supposition or a refutation.
    void assume(int claim);
    /// The next claim that says something new. Nothing when there is none of up to `longest`
    /// lines, or when the budget is spent.
    std::optional<int> next(int longest, Budget& budget);
    /// Every claim so far that takes mines, or that takes safe cells, number by number.
    std::vector<int> claimsThatTake(bool mines) const;

private:
    struct Number {
        Cell at;
        NearCells cells;
        /// The other numbers that share cells with it.
        std::vector<int> partners;
    };
    /// What is known round one number of mines, or of safe cells.
    struct Tally {
        std::vector<int> claims;
        std::vector<Claim::Premise> offers;
    };
    struct Waiting {
        int number;
        int claim;
    };

    Tally& tallyOf(int number, bool mines) { return tallies_[2 * number + (mines ? 1 : 0)]; }
    bool isOutdone(const Tally& tally, NearCells rest, int slack, int lines) const;
    void offer(int number, int claim);
    void extend(int number, int claim, Claim::Premise premise);
    void enqueue(int number, Claim claim);

    Claims* claims_;
    std::shared_ptr<const std::vector<Number>> numbers_;
    std::vector<Tally> tallies_;
    std::vector<int> assumed_;
    /// By their lines.
    std::vector<std::vector<Waiting>> waiting_;
    std::int64_t steps_ = 0;
};

/// Makes a claim lean on one more premise.
void addPremise(Claim& claim, Claim::Premise premise, const Claims& claims);

} // namespace flagday::sweeper::solver
