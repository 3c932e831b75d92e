#include "core/sweeper/proof/prover.h"

#include "core/sweeper/proof/packing.h"
#include "core/sweeper/proof/proof_writer.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace flagday::sweeper::solver {
namespace {

constexpr int longestProof = 60;
constexpr int deepestSupposition = 3;
/// So much is it worth to be able to do without a supposition.
constexpr int linesPerSupposedWay = 50;

bool decides(const Claim& claim, Goal goal) {
    return claim.slack == 0 && (claim.rest & nearBitOf(goal.cell)) != 0 &&
           std::abs(claim.at.x - goal.cell.x) <= 1 && std::abs(claim.at.y - goal.cell.y) <= 1;
}

} // namespace

void keepSimpler(Proof& best, Proof other) {
    const auto rankOf = [](const Proof& proof) {
        return std::tuple(std::max<int>(std::ssize(proof), shortProofLines), supposes(proof),
                          proof.size(), !proof.back().provesSafe());
    };
    if (!other.empty() && (best.empty() || rankOf(other) < rankOf(best))) {
        best = std::move(other);
    }
}

Prover::Prover(const Knowledge& knowledge, std::span<const CellIndex> numbers, Budget& budget)
    : knowledge_(knowledge), budget_(budget), bounds_(knowledge, numbers, claims_) {}

Proof Prover::byBounds(std::span<const Goal> goals) {
    Proof best;
    int longest = longestProof;
    while (const auto found = bounds_.next(longest, budget_)) {
        if (std::ranges::any_of(goals, [&](Goal goal) { return decides(claims_[*found], goal); })) {
            keepSimpler(best, writeProof(knowledge_, claims_, *found));
            longest = claims_[*found].lines();
        }
    }
    return best;
}

Proof Prover::bySupposing(std::span<const Goal> goals, bool counting) {
    Proof best;
    for (const Goal goal : goals) {
        const std::size_t shared = claims_.size();
        Bounds bounds = bounds_;
        const int supposition = suppose(bounds, goal, 0);
        const auto consider = [&](std::optional<int> contradiction) {
            const bool direct = contradiction && claims_[*contradiction].supposedWays == 1;
            if (contradiction) {
                const int last = direct ? turnedRound(*contradiction)
                                        : refutationOf(supposition, *contradiction);
                keepSimpler(best, writeProof(knowledge_, claims_, last));
            }
            return contradiction && !direct;
        };
        consider(contradictionIn(bounds, longestProof));
        if (counting && consider(contradictionOfCount(bounds, linesPerSupposedWay))) {
            consider(contradictionOfCount(bounds, 0));
        }
        claims_.resize(shared);
    }
    return best;
}

Proof Prover::bySupposingMore(std::span<const Goal> goals, bool counting) {
    Proof best;
    for (int deepest = 1; deepest <= deepestSupposition && best.empty(); ++deepest) {
        for (const Goal goal : goals) {
            const std::size_t shared = claims_.size();
            if (const auto last = refute(bounds_, goal, 0, deepest, counting)) {
                keepSimpler(best, writeProof(knowledge_, claims_, *last));
            }
            claims_.resize(shared);
        }
    }
    return best;
}

int Prover::suppose(Bounds& bounds, Goal goal, int depth) {
    const int supposition = add({.kind = Claim::Kind::Supposition,
                                 .at = goal.cell,
                                 .takesMines = goal.isMine,
                                 .rest = nearBitOf(goal.cell),
                                 .under = 1U << depth,
                                 .supposedWays = 1});
    bounds.assume(supposition);
    return supposition;
}

std::optional<int> Prover::contradictionIn(Bounds& bounds, int longest) {
    std::optional<int> found = bounds.next(longest, budget_);
    while (found && claims_[*found].slack >= 0) {
        found = bounds.next(longest, budget_);
    }
    return found;
}

std::optional<int> Prover::contradictionOfCount(const Bounds& bounds, int linesPerWay) {
    std::optional<int> best;
    for (const bool mines : {true, false}) {
        Claim count{.kind = Claim::Kind::MineCount,
                    .takesMines = mines,
                    .slack = mines ? knowledge_.minesLeft() : knowledge_.safeLeft()};
        for (const Claim::Premise premise : packMoreThan(count.slack, bounds.claimsThatTake(!mines),
                                                         claims_, linesPerWay, budget_)) {
            addPremise(count, premise, claims_);
        }
        const auto costOf = [&](const Claim& claim) {
            return claim.lines() + linesPerWay * claim.supposedWays;
        };
        if (count.slack < 0 && (!best || costOf(count) < costOf(claims_[*best]))) {
            best = add(std::move(count));
        }
    }
    return best;
}

/// Under a supposition that leads nowhere by itself, it settles one cell after another by a further
/// supposition, always the one that takes the fewest lines.
std::optional<int> Prover::refute(Bounds bounds, Goal goal, int depth, int deepest, bool counting) {
    const int supposition = suppose(bounds, goal, depth);
    while (!budget_.exhausted()) {
        std::optional<int> found = contradictionIn(bounds, longestProof);
        found = found || !counting ? found : contradictionOfCount(bounds, 0);
        if (found) {
            return refutationOf(supposition, *found);
        }
        std::optional<int> shortest;
        for (const Goal inner : depth < deepest ? undecidedIn(bounds) : std::vector<Goal>()) {
            const std::size_t shared = claims_.size();
            if (const auto settled = refute(bounds, inner, depth + 1, deepest, counting);
                settled && (!shortest || claims_[*settled].lines() < claims_[*shortest].lines())) {
                shortest = settled;
            } else {
                claims_.resize(shared);
            }
        }
        if (!shortest) {
            break;
        }
        bounds.assume(*shortest);
    }
    return std::nullopt;
}

/// Both ways of supposing each cell that no claim has decided.
std::vector<Goal> Prover::undecidedIn(const Bounds& bounds) const {
    std::map<Cell, bool> decided;
    for (const bool mines : {true, false}) {
        for (const int index : bounds.claimsThatTake(mines)) {
            for (const Cell cell : cellsNear(claims_[index].at, claims_[index].rest)) {
                decided[cell] |= claims_[index].slack == 0;
            }
        }
    }
    std::vector<Goal> goals;
    for (const auto& [cell, known] : decided) {
        if (!known) {
            goals.insert(goals.end(), {{cell, false}, {cell, true}});
        }
    }
    return goals;
}

int Prover::refutationOf(int supposition, int contradiction) {
    const Claim& supposed = claims_[supposition];
    const Claim& absurd = claims_[contradiction];
    return add({.kind = Claim::Kind::Refutation,
                .at = supposed.at,
                .takesMines = !supposed.takesMines,
                .premises = {{supposition}, {contradiction}},
                .rest = supposed.rest,
                .behind = absurd.behind,
                .under = absurd.under & ~supposed.under,
                .supposedWays = absurd.supposedWays});
}

/// Walks the one way from a contradiction back to its supposition. Each claim on the way, less the
/// premise that leads on, bounds that premise's group from the other side.
int Prover::turnedRound(int contradiction) {
    std::optional<Claim::Premise> handed;
    for (int index = contradiction; claims_[index].kind != Claim::Kind::Supposition;) {
        Claim turned = claims_[index];
        const auto onward = std::ranges::find_if(turned.premises, [this](Claim::Premise premise) {
            return claims_[premise.claim].under != 0;
        });
        const Claim::Premise dropped = *onward;
        turned.premises.erase(onward);
        turned.slack += claims_[dropped.claim].supplies(dropped.cells);
        turned.under = 0;
        if (handed) {
            addPremise(turned, *handed, claims_);
        }
        handed = {add(std::move(turned)), dropped.anchor, dropped.cells};
        index = dropped.claim;
    }
    return handed->claim;
}

int Prover::add(Claim claim) {
    claims_.push_back(std::move(claim));
    return static_cast<int>(claims_.size()) - 1;
}

} // namespace flagday::sweeper::solver
