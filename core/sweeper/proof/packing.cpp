#include "core/sweeper/proof/packing.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace flagday::sweeper::solver {
namespace {

constexpr std::size_t packingsKept = 96;
constexpr int stepsPerPacking = 12;

/// Goes through the claims in order, and keeps the best packing for each set of cells that it has
/// taken and that a later claim also wants. Each such cell holds a bit for as long as it is wanted.
class Packer {
public:
    Packer(std::span<const int> offered, const Claims& claims, int linesPerWay)
        : claims_(claims), linesPerWay_(linesPerWay) {
        for (const int claim : offered) {
            if (claims[claim].supplies(claims[claim].rest) > 0) {
                groups_.push_back({claim, cellsNear(claims[claim].at, claims[claim].rest)});
                for (const Cell cell : groups_.back().cells) {
                    ++cells_[cell].wanted;
                }
            }
        }
    }

    /// The best packing's groups.
    std::vector<Claim::Premise> pack(Budget& budget) {
        for (const Group& group : groups_) {
            if (!budget.spend(std::ssize(packings_) * stepsPerPacking)) {
                return {};
            }
            add(group);
        }
        std::vector<Claim::Premise> premises;
        for (int choice = std::ranges::min(packings_, {}, rankOf).choice; choice >= 0;
             choice = choices_[choice].before) {
            premises.push_back(choices_[choice].premise);
        }
        return premises;
    }

private:
    struct Group {
        int claim;
        std::vector<Cell> cells;
    };
    struct CellUse {
        int wanted = 0;
        std::uint64_t bit = 0;
    };
    struct Choice {
        Claim::Premise premise;
        int before;
    };
    struct Packing {
        std::uint64_t taken = 0;
        int supply = 0;
        int lines = 0;
        int choice = -1;
    };

    static std::pair<int, int> rankOf(const Packing& packing) {
        return {-packing.supply, packing.lines};
    }

    void add(const Group& group) {
        std::vector<std::pair<std::uint64_t, NearCells>> bits;
        std::uint64_t done = 0;
        for (const Cell cell : group.cells) {
            CellUse& use = cells_[cell];
            if (use.bit == 0) {
                use.bit = free_ & (~free_ + 1);
                free_ &= ~use.bit;
            }
            // A cell for which no bit is left stays out of the group.
            if (use.bit != 0) {
                bits.emplace_back(use.bit, nearBitOf(cell));
            }
            done |= --use.wanted == 0 ? use.bit : 0;
        }
        const Claim& claim = claims_[group.claim];
        for (std::size_t index = packings_.size(); index-- > 0;) {
            Packing packing = packings_[index];
            NearCells cells = 0;
            for (const auto& [bit, cell] : bits) {
                cells |= (packing.taken & bit) == 0 ? cell : 0;
                packing.taken |= bit;
            }
            if (claim.supplies(cells) > 0) {
                choices_.push_back({{group.claim, claim.at, cells}, packing.choice});
                packings_.push_back(
                    {packing.taken, packing.supply + claim.supplies(cells),
                     packing.lines + claim.lines() + linesPerWay_ * claim.supposedWays,
                     static_cast<int>(choices_.size()) - 1});
            }
        }
        if (done != 0 || packings_.size() > 2 * packingsKept) {
            release(done);
        }
    }

    void release(std::uint64_t bits) {
        free_ |= bits;
        for (Packing& packing : packings_) {
            packing.taken &= ~bits;
        }
        std::ranges::sort(packings_, {}, [](const Packing& packing) {
            return std::tuple(packing.taken, rankOf(packing), packing.choice);
        });
        packings_.erase(std::ranges::unique(packings_, {}, &Packing::taken).begin(),
                        packings_.end());
        if (packings_.size() > packingsKept) {
            // Two cells that are still free are worth about one more supplied.
            std::ranges::stable_sort(packings_, {}, [](const Packing& packing) {
                return std::pair(std::popcount(packing.taken) - 2 * packing.supply, packing.lines);
            });
            packings_.resize(packingsKept);
        }
    }

    const Claims& claims_;
    int linesPerWay_;
    std::vector<Group> groups_;
    std::map<Cell, CellUse> cells_;
    std::uint64_t free_ = ~std::uint64_t{0};
    std::vector<Choice> choices_;
    std::vector<Packing> packings_{{}};
};

} // namespace

std::vector<Claim::Premise> packMoreThan(int quota, std::span<const int> offered,
                                         const Claims& claims, int linesPerWay, Budget& budget) {
    std::vector<Claim::Premise> premises = Packer(offered, claims, linesPerWay).pack(budget);
    const auto supplyOf = [&](Claim::Premise premise) {
        return claims[premise.claim].supplies(premise.cells);
    };
    int spare = -quota - 1;
    for (const Claim::Premise premise : premises) {
        spare += supplyOf(premise);
    }
    if (spare < 0) {
        return {};
    }
    std::ranges::stable_sort(premises, std::greater(),
                             [&](Claim::Premise premise) { return claims[premise.claim].lines(); });
    std::vector<Claim::Premise> needed;
    for (const Claim::Premise premise : premises) {
        if (supplyOf(premise) <= spare) {
            spare -= supplyOf(premise);
        } else {
            needed.push_back(premise);
        }
    }
    std::ranges::reverse(needed);
    return needed;
}

} // namespace flagday::sweeper::solver
