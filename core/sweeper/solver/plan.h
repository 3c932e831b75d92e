#pragma once

#include "core/base/budget.h"
#include "core/base/random.h"
#include "core/sweeper/solver/frontier.h"

namespace flagday::sweeper::solver {

/// The order in which a frontier's groups are joined into ever larger regions. The work of
/// counting grows exponentially with the sums that a region's border cuts, so the order decides
/// between microseconds and hours.
struct Plan {
    static constexpr int widestBorder = 32;

    /// A sum with `inside` of its cells in the region, and the rest outside.
    struct Cut {
        int sum;
        int inside;
    };
    struct Region {
        /// Its part of `cuts`, which is ordered by sum.
        int firstCut = 0;
        int cutCount = 0;
        /// The two regions that it joins, unless it is a single group.
        int left = 0;
        int right = 0;
        /// An upper bound on the border's states, as a logarithm.
        int weight = 0;
    };

    std::span<const Cut> borderOf(int region) const {
        return std::span(cuts).subspan(regions[region].firstCut, regions[region].cutCount);
    }

    /// The groups first, in their order, and the whole frontier last.
    std::vector<Region> regions;
    std::vector<Cut> cuts;
    /// The states of all regions, estimated.
    std::int64_t cost = 0;
};

class Planner {
public:
    /// Valid until the next call. Null when every order that was tried has too wide a border.
    const Plan* plan(const Frontier& frontier, Budget& budget);

private:
    /// Which sum is closed next: the one that leaves the lightest border, or the next in a sweep.
    enum class Order : std::uint8_t { Lightest, NearlyLightest, ByColumns, ByRows };

    void draft(const Frontier& frontier, Order order);
    void startWithGroups(const Frontier& frontier);
    void enqueue(const Frontier& frontier, int sum, Order order);
    UpToEight regionsOf(const Frontier::Sum& sum);
    int weightOfUnion(const Frontier& frontier, const UpToEight& regions);
    int join(const Frontier& frontier, int left, int right);
    void addCut(const Frontier& frontier, Plan::Cut cut);

    Plan best_;
    Plan draft_;
    Random random_{0};
    /// For each region, one that it has become part of, or itself.
    std::vector<int> parents_;
    /// A heap of rank and sum. An entry is stale when `ranks_` disagrees.
    std::vector<std::int64_t> queue_;
    std::vector<int> ranks_;
    std::vector<int> inside_;
};

} // namespace flagday::sweeper::solver
