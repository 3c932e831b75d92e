#include "core/sweeper/solver/plan.h"

#include <functional>
#include <limits>

namespace flagday::sweeper::solver {
namespace {

/// Weights are logarithms in whole numbers, so that every platform makes the same plan.
constexpr int weightOfTwo = 16;
constexpr std::array<int, 10> weightOfCount{0, 0, 16, 25, 32, 37, 41, 45, 48, 51};
constexpr int rankNoise = 24;

constexpr std::int64_t tooWide = std::numeric_limits<std::int64_t>::max();
constexpr int mostDrafts = 48;
/// Another draft is made while the best one's states outnumber the sums drafted so far by this.
constexpr int statesWorthADraft = 96;
constexpr int stepsPerDraftedSum = 200;
constexpr int sumBits = 16;

int weightOf(const Frontier::Sum& sum, int inside) {
    return weightOfCount[std::max(0, sum.mostIn(inside) - sum.fewestIn(inside) + 1)];
}

std::int64_t statesOf(int weight) {
    constexpr int mostDoublings = 40;
    const std::int64_t fraction = weightOfTwo + weight % weightOfTwo;
    return (fraction << std::min(weight / weightOfTwo, mostDoublings)) / weightOfTwo;
}

} // namespace

const Plan* Planner::plan(const Frontier& frontier, Budget& budget) {
    constexpr std::array firstOrders{Order::Lightest, Order::ByColumns, Order::ByRows};
    const std::int64_t sums = std::ssize(frontier.sums);
    random_ = Random(0);
    best_.cost = tooWide;
    for (int drafts = 0; drafts < mostDrafts && best_.cost > drafts * sums * statesWorthADraft;
         ++drafts) {
        if (!budget.spend(sums * stepsPerDraftedSum)) {
            return nullptr;
        }
        draft(frontier,
              drafts < std::ssize(firstOrders) ? firstOrders[drafts] : Order::NearlyLightest);
        if (draft_.cost < best_.cost) {
            std::swap(best_, draft_);
        }
    }
    return best_.cost == tooWide ? nullptr : &best_;
}

void Planner::draft(const Frontier& frontier, Order order) {
    startWithGroups(frontier);
    for (int sum = 0; sum < std::ssize(frontier.sums); ++sum) {
        enqueue(frontier, sum, order);
    }
    while (!queue_.empty() && draft_.cost < best_.cost) {
        std::ranges::pop_heap(queue_, std::greater());
        const auto rank = static_cast<int>(queue_.back() >> sumBits);
        const auto sum = static_cast<int>(queue_.back() % (1 << sumBits));
        queue_.pop_back();
        if (rank != ranks_[sum]) {
            continue;
        }
        UpToEight regions = regionsOf(frontier.sums[sum]);
        if (regions.size() == 1) {
            continue;
        }
        // The heaviest region goes last, so that its states are gone through only once.
        std::ranges::sort(regions, {}, [this](int region) {
            return std::pair(draft_.regions[region].weight, region);
        });
        int whole = regions[0];
        for (int next = 1; next < regions.size(); ++next) {
            whole = join(frontier, regions[next], whole);
        }
        for (const Plan::Cut cut : draft_.borderOf(whole)) {
            enqueue(frontier, cut.sum, order);
        }
    }
    // Numbers that are not linked leave several regions, with no border between them.
    const auto regions = static_cast<int>(parents_.size());
    for (int region = 0; region + 1 < regions && draft_.cost < best_.cost; ++region) {
        if (parents_[region] == region) {
            join(frontier, region, static_cast<int>(parents_.size()) - 1);
        }
    }
}

void Planner::startWithGroups(const Frontier& frontier) {
    draft_.regions.clear();
    draft_.cuts.clear();
    draft_.cost = 0;
    parents_.clear();
    queue_.clear();
    ranks_.assign(frontier.sums.size(), -1);
    inside_.assign(frontier.sums.size(), 0);
    for (const Frontier::Group& group : frontier.groups) {
        parents_.push_back(static_cast<int>(parents_.size()));
        draft_.regions.push_back({static_cast<int>(draft_.cuts.size())});
        for (const int sum : group.sums) {
            addCut(frontier, {sum, group.indices.size()});
        }
    }
}

void Planner::enqueue(const Frontier& frontier, int sum, Order order) {
    const Cell place = frontier.sums[sum].place;
    int rank = 0;
    switch (order) {
    case Order::ByColumns: rank = place.x << sumBits | place.y; break;
    case Order::ByRows: rank = place.y << sumBits | place.x; break;
    case Order::NearlyLightest: rank = random_.below(rankNoise); [[fallthrough]];
    case Order::Lightest: rank += weightOfUnion(frontier, regionsOf(frontier.sums[sum])); break;
    }
    if (std::exchange(ranks_[sum], rank) != rank) {
        queue_.push_back(std::int64_t{rank} << sumBits | sum);
        std::ranges::push_heap(queue_, std::greater());
    }
}

UpToEight Planner::regionsOf(const Frontier::Sum& sum) {
    UpToEight regions;
    for (int region : sum.groups) {
        while (parents_[region] != region) {
            region = parents_[region] = parents_[parents_[region]];
        }
        if (std::ranges::find(regions, region) == regions.end()) {
            regions.push(region);
        }
    }
    return regions;
}

int Planner::weightOfUnion(const Frontier& frontier, const UpToEight& regions) {
    for (const int region : regions) {
        for (const Plan::Cut cut : draft_.borderOf(region)) {
            inside_[cut.sum] += cut.inside;
        }
    }
    int weight = 0;
    for (const int region : regions) {
        for (const Plan::Cut cut : draft_.borderOf(region)) {
            // A sum met again has nothing inside, which weighs nothing.
            weight += weightOf(frontier.sums[cut.sum], std::exchange(inside_[cut.sum], 0));
        }
    }
    return weight;
}

int Planner::join(const Frontier& frontier, int left, int right) {
    const auto whole = static_cast<int>(parents_.size());
    parents_[left] = parents_[right] = whole;
    parents_.push_back(whole);
    draft_.regions.push_back({static_cast<int>(draft_.cuts.size()), 0, left, right});

    // By index, because adding a cut may move the others.
    int fromLeft = draft_.regions[left].firstCut;
    int fromRight = draft_.regions[right].firstCut;
    const int leftEnd = fromLeft + draft_.regions[left].cutCount;
    const int rightEnd = fromRight + draft_.regions[right].cutCount;
    const auto sumAt = [this](int cut, int end) {
        return cut < end ? draft_.cuts[cut].sum : std::numeric_limits<int>::max();
    };
    while (fromLeft < leftEnd || fromRight < rightEnd) {
        const int sum = std::min(sumAt(fromLeft, leftEnd), sumAt(fromRight, rightEnd));
        int inside = sumAt(fromLeft, leftEnd) == sum ? draft_.cuts[fromLeft++].inside : 0;
        inside += sumAt(fromRight, rightEnd) == sum ? draft_.cuts[fromRight++].inside : 0;
        addCut(frontier, {sum, inside});
    }

    const Plan::Region& region = draft_.regions.back();
    const bool fits = draft_.cost != tooWide && region.cutCount <= Plan::widestBorder;
    draft_.cost = fits ? draft_.cost + statesOf(region.weight) : tooWide;
    return whole;
}

void Planner::addCut(const Frontier& frontier, Plan::Cut cut) {
    const Frontier::Sum& sum = frontier.sums[cut.sum];
    if (cut.inside < sum.cells) {
        draft_.cuts.push_back(cut);
        ++draft_.regions.back().cutCount;
        draft_.regions.back().weight += weightOf(sum, cut.inside);
    }
}

} // namespace flagday::sweeper::solver
