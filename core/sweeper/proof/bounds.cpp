#include "core/sweeper/proof/bounds.h"

#include <algorithm>
#include <map>
#include <utility>

namespace flagday::sweeper::solver {
namespace {

constexpr int stepsPerClaim = 100;
constexpr int stepsPerComparison = 3;

} // namespace

void addPremise(Claim& claim, Claim::Premise premise, const Claims& claims) {
    constexpr int manyWays = 9;
    const Claim& source = claims[premise.claim];
    std::vector<int> behind;
    behind.reserve(claim.behind.size() + source.behind.size() + 1);
    std::ranges::set_union(claim.behind, source.behind, std::back_inserter(behind));
    if (const auto place = std::ranges::lower_bound(behind, premise.claim);
        place == behind.end() || *place != premise.claim) {
        behind.insert(place, premise.claim);
    }
    claim.behind = std::move(behind);
    claim.slack -= source.supplies(premise.cells);
    claim.rest &= ~premise.cells;
    claim.under |= source.under;
    claim.supposedWays = std::min(claim.supposedWays + source.supposedWays, manyWays);
    claim.premises.push_back(premise);
}

Bounds::Bounds(const Knowledge& knowledge, std::span<const CellIndex> numbers, Claims& claims)
    : claims_(&claims), tallies_(2 * numbers.size()) {
    const Lattice& lattice = knowledge.lattice();
    std::vector<Number> described;
    std::map<CellIndex, std::vector<int>> touching;
    for (const CellIndex index : numbers) {
        const auto own = static_cast<int>(described.size());
        Number& number = described.emplace_back(Number{lattice.cellOf(index)});
        lattice.forEach(index, knowledge.unknownAround(index), [&](CellIndex cell) {
            number.cells |= nearBitOf(lattice.cellOf(cell));
            for (const int other : touching[cell]) {
                if (std::ranges::count(number.partners, other) == 0) {
                    number.partners.push_back(other);
                    described[other].partners.push_back(own);
                }
            }
            touching[cell].push_back(own);
        });
        const int need = knowledge.need(index);
        for (const bool mines : {false, true}) {
            enqueue(own, {.at = number.at,
                          .takesMines = mines,
                          .slack = mines ? need : std::popcount(number.cells) - need,
                          .rest = number.cells});
        }
    }
    numbers_ = std::make_shared<const std::vector<Number>>(std::move(described));
}

void Bounds::assume(int claim) {
    assumed_.push_back(claim);
    const Cell cell = (*claims_)[claim].at;
    for (int number = 0; number < std::ssize(*numbers_); ++number) {
        const Cell at = (*numbers_)[number].at;
        if (std::abs(at.x - cell.x) <= 1 && std::abs(at.y - cell.y) <= 1) {
            offer(number, claim);
        }
    }
}

std::optional<int> Bounds::next(int longest, Budget& budget) {
    for (int lines = 1; lines <= longest && lines < std::ssize(waiting_); ++lines) {
        while (!waiting_[lines].empty() && budget.spend(std::exchange(steps_, 0))) {
            const auto [number, index] = waiting_[lines].back();
            waiting_[lines].pop_back();
            const Claim& claim = (*claims_)[index];
            Tally& tally = tallyOf(number, claim.takesMines);
            if (isOutdone(tally, claim.rest, claim.slack, lines)) {
                continue;
            }
            if (claim.slack < 0) {
                return index;
            }
            tally.claims.push_back(index);
            for (const Claim::Premise premise : tally.offers) {
                extend(number, index, premise);
            }
            for (const int partner : (*numbers_)[number].partners) {
                offer(partner, index);
            }
            return index;
        }
    }
    return std::nullopt;
}

std::vector<int> Bounds::claimsThatTake(bool mines) const {
    std::vector<int> found;
    std::ranges::copy_if(assumed_, std::back_inserter(found),
                         [&](int claim) { return (*claims_)[claim].takesMines == mines; });
    for (std::size_t tally = mines ? 1 : 0; tally < tallies_.size(); tally += 2) {
        found.insert(found.end(), tallies_[tally].claims.begin(), tallies_[tally].claims.end());
    }
    return found;
}

/// A claim still holds with more cells in its rest, if its slack grows by as many.
bool Bounds::isOutdone(const Tally& tally, NearCells rest, int slack, int lines) const {
    return std::ranges::any_of(tally.claims, [&](int index) {
        const Claim& other = (*claims_)[index];
        return other.slack + std::popcount(rest & ~other.rest) <= slack && other.lines() <= lines;
    });
}

void Bounds::offer(int number, int claim) {
    const Claim& source = (*claims_)[claim];
    const Claim::Premise premise{claim, (*numbers_)[number].at,
                                 source.rest & (*numbers_)[number].cells};
    const int supply = source.supplies(premise.cells);
    Tally& tally = tallyOf(number, !source.takesMines);
    const auto isAsGood = [&](Claim::Premise other) {
        const Claim& rival = (*claims_)[other.claim];
        return rival.supplies(other.cells & premise.cells) >= supply &&
               rival.lines() <= source.lines();
    };
    if (supply <= 0 || std::ranges::any_of(tally.offers, isAsGood)) {
        return;
    }
    tally.offers.push_back(premise);
    for (const int own : tally.claims) {
        extend(number, own, premise);
    }
}

void Bounds::extend(int number, int claim, Claim::Premise premise) {
    const Claim& before = (*claims_)[claim];
    const Claim& source = (*claims_)[premise.claim];
    const Tally& tally = tallyOf(number, before.takesMines);
    premise.cells &= before.rest;
    const int supply = source.supplies(premise.cells);
    steps_ += stepsPerComparison * (supply > 0 ? std::ssize(tally.claims) : 1);
    if (supply > 0 && !isOutdone(tally, before.rest & ~premise.cells, before.slack - supply,
                                 std::max(before.lines(), source.lines() + 1))) {
        Claim longer = before;
        addPremise(longer, premise, *claims_);
        enqueue(number, std::move(longer));
    }
}

void Bounds::enqueue(int number, Claim claim) {
    steps_ += stepsPerClaim;
    waiting_.resize(std::max<std::size_t>(waiting_.size(), claim.lines() + 1));
    waiting_[claim.lines()].push_back({number, static_cast<int>(claims_->size())});
    claims_->push_back(std::move(claim));
}

} // namespace flagday::sweeper::solver
