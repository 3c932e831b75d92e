#include "core/sweeper/solver/weigh.h"

#include <limits>

namespace flagday::sweeper::solver {
namespace {

/// Two counts for each make about 100 MiB.
constexpr std::int64_t mostTerms = 3'200'000;
constexpr int productsPerBatch = 1 << 16;

double waysToChoose(int cells, int mines) {
    int ways = 1;
    for (int chosen = 0; chosen < mines; ++chosen) {
        ways = ways * (cells - chosen) / (chosen + 1);
    }
    return ways;
}

/// Layouts with a mine in some cell and layouts without, both times the size of its group.
struct Split {
    Count mined;
    Count safe;

    void add(Count layouts, int mines, int cells) {
        mined.addProduct(layouts, Count(mines));
        safe.addProduct(layouts, Count(cells - mines));
    }

    double chance() const {
        if (mined.isZero() || safe.isZero()) {
            return mined.isZero() ? 0 : 1;
        }
        using Limits = std::numeric_limits<double>;
        return std::clamp(1 / (1 + safe.over(mined)), Limits::min(), 1 - Limits::epsilon());
    }
};

/// Joins the frontiers two by two, which keeps the long products few.
int joinRoots(Cases& cases) {
    if (cases.roots.empty()) {
        cases.choices.push_back({cases.nodes, static_cast<int>(cases.groups.size()), 0});
        cases.groups.emplace_back();
        return cases.nodes++;
    }
    for (std::size_t next = 0; next + 1 < cases.roots.size(); next += 2) {
        cases.joins.push_back({cases.nodes, cases.roots[next], cases.roots[next + 1]});
        cases.roots.push_back(cases.nodes++);
    }
    return cases.roots.back();
}

/// For each node and each number of mines in it: the ways to lay them inside its region, and the
/// ways to complete the board outside.
class LayoutCounter {
public:
    explicit LayoutCounter(const Cases& cases) : cases_(cases), ranges_(cases.nodes) {}

    /// False when the counts would not fit in memory.
    bool allot() {
        for (const Cases::Choice& choice : cases_.choices) {
            ranges_[choice.node] = {choice.mines, choice.mines};
        }
        for (const auto [whole, left, right] : cases_.joins) {
            Range& range = ranges_[whole];
            range.fewest = std::min(range.fewest, ranges_[left].fewest + ranges_[right].fewest);
            range.most = std::max(range.most, ranges_[left].most + ranges_[right].most);
        }
        int terms = 0;
        for (Range& range : ranges_) {
            range.first = terms;
            terms += range.size();
            if (terms > mostTerms) {
                return false;
            }
        }
        inside_.resize(terms);
        outside_.resize(terms);
        return true;
    }

    bool countInside(Budget& budget) {
        for (const Cases::Choice& choice : cases_.choices) {
            inside_[ranges_[choice.node].first] =
                Count(waysToChoose(cases_.groups[choice.group].size(), choice.mines));
        }
        return forEachProduct(cases_.joins.begin(), cases_.joins.end(), budget,
                              [this](int whole, int left, int right) {
                                  inside_[whole].addProduct(inside_[left], inside_[right]);
                              });
    }

    /// Lays the mines that the root leaves on the inland cells. Empty when no layout fits.
    std::optional<Split> countInland(int root, int inland, int mines) {
        const Range range = ranges_[root];
        Split split;
        const int fewest = std::max(0, mines - range.most);
        Count all;
        Count ways(1); // A common factor cancels, so the binomials may start anywhere.
        for (int left = fewest; left <= std::min(inland, mines - range.fewest); ++left) {
            const int term = range.first + mines - left - range.fewest;
            outside_[term] = ways;
            all.addProduct(inside_[term], ways);
            split.add(layoutsWith(term), left, inland);
            ways = ways.times(std::max(inland - left, 1) / (left + 1.0));
        }
        if (all.isZero()) {
            return std::nullopt;
        }
        layouts_ = all;
        for (int left = 0; left < std::min(fewest, inland - fewest); ++left) {
            layouts_ = layouts_.times((inland - left) / (left + 1.0));
        }
        return split;
    }

    Count layouts() const { return layouts_; }

    bool countOutside(Budget& budget) {
        return forEachProduct(cases_.joins.rbegin(), cases_.joins.rend(), budget,
                              [this](int whole, int left, int right) {
                                  outside_[left].addProduct(outside_[whole], inside_[right]);
                                  outside_[right].addProduct(outside_[whole], inside_[left]);
                              });
    }

    std::vector<double> chancesOfGroups() const {
        std::vector<Split> splits(cases_.groups.size());
        for (const Cases::Choice& choice : cases_.choices) {
            splits[choice.group].add(layoutsWith(ranges_[choice.node].first), choice.mines,
                                     cases_.groups[choice.group].size());
        }
        std::vector<double> chances(splits.size());
        std::ranges::transform(splits, chances.begin(), &Split::chance);
        return chances;
    }

private:
    /// The mines that a node can hold, and where its counts begin.
    struct Range {
        int fewest = std::numeric_limits<int>::max();
        int most = 0;
        int first = 0;

        int size() const { return most - fewest + 1; }
    };

    Count layoutsWith(int term) const {
        Count layouts;
        layouts.addProduct(inside_[term], outside_[term]);
        return layouts;
    }

    template <class Iterator, class Visit>
    bool forEachProduct(Iterator join, Iterator end, Budget& budget, Visit visit) const {
        std::int64_t products = 0;
        for (; join != end; ++join) {
            const Range left = ranges_[join->left];
            const Range right = ranges_[join->right];
            const Range whole = ranges_[join->whole];
            const int first = whole.first + left.fewest + right.fewest - whole.fewest;
            for (int inRight = 0; inRight < right.size(); ++inRight) {
                for (int inLeft = 0; inLeft < left.size(); ++inLeft) {
                    visit(first + inLeft + inRight, left.first + inLeft, right.first + inRight);
                }
                products += left.size();
                if (products > productsPerBatch && !budget.spend(std::exchange(products, 0))) {
                    return false;
                }
            }
        }
        return budget.spend(products);
    }

    const Cases& cases_;
    std::vector<Range> ranges_;
    std::vector<Count> inside_;
    std::vector<Count> outside_;
    Count layouts_;
};

} // namespace

Result<Chances, Failure> weigh(Cases& cases, int inland, int mines, Budget& budget) {
    const int root = joinRoots(cases);
    LayoutCounter counter(cases);
    if (!counter.allot() || !counter.countInside(budget)) {
        return Failure::OverBudget;
    }
    const std::optional<Split> inlandSplit = counter.countInland(root, inland, mines);
    if (!inlandSplit) {
        return Failure::Contradiction;
    }
    if (!counter.countOutside(budget)) {
        return Failure::OverBudget;
    }
    return Chances{counter.chancesOfGroups(), inlandSplit->chance(), counter.layouts()};
}

} // namespace flagday::sweeper::solver
