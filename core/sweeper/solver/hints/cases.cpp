#include "core/sweeper/solver/hints/cases.h"

#include <ranges>

namespace flagday::sweeper::solver {
namespace {

// These keep the graph within about 150 MiB.
constexpr std::size_t mostNodes = 1'000'000;
constexpr std::size_t mostJoins = 4'000'000;

constexpr int stepsPerState = 10;
constexpr int stepsPerPairing = 3;
constexpr int stepsPerBatch = 1 << 16;

} // namespace

struct CaseBuilder::Routes {
    Routes(const Frontier& frontier, std::span<const Plan::Cut> part,
           std::span<const Plan::Cut> whole)
        : count(static_cast<int>(part.size())) {
        int open = 0;
        int closed = 0;
        for (int slot = 0; slot < count; ++slot) {
            while (open < std::ssize(whole) && whole[open].sum < part[slot].sum) {
                ++open;
            }
            closes[slot] = open == std::ssize(whole) || whole[open].sum != part[slot].sum;
            places[slot] = static_cast<std::uint8_t>(closes[slot] ? closed : open);
            if (closes[slot]) {
                needs.add(closed++, frontier.sums[part[slot].sum].need);
            }
        }
    }

    /// The border's share of the sums that stay open, and of those that close.
    std::pair<Border, Border> split(Border border) const {
        Border open;
        Border closed;
        for (int slot = 0; slot < count; ++slot) {
            if (closes[slot]) {
                closed.add(places[slot], border.at(slot));
            } else {
                open.add(places[slot], border.at(slot));
            }
        }
        return {open, closed};
    }

    int count;
    std::array<bool, Plan::widestBorder> closes{};
    std::array<std::uint8_t, Plan::widestBorder> places{};
    /// What the closing sums must come to.
    Border needs;
};

std::optional<Failure> CaseBuilder::add(const Frontier& frontier, Cases& cases, Budget& budget) {
    const Plan* plan = planner_.plan(frontier, budget);
    if (plan == nullptr) {
        return Failure::OverBudget;
    }
    tables_.clear();
    borders_.clear();
    joins_.clear();
    joinsAllowed_ = mostJoins - cases.joins.size();
    const std::size_t firstChoice = cases.choices.size();
    for (int region = 0; region < std::ssize(plan->regions); ++region) {
        const auto first = static_cast<int>(borders_.size());
        if (region < std::ssize(frontier.groups)) {
            addGroup(frontier, *plan, region, cases);
        } else if (!addJoin(frontier, *plan, region, budget)) {
            return Failure::OverBudget;
        }
        if (std::ssize(borders_) == first) {
            return Failure::Contradiction;
        }
        tables_.push_back({first, static_cast<int>(borders_.size())});
    }
    keepLive(cases, firstChoice);
    return std::nullopt;
}

void CaseBuilder::addGroup(const Frontier& frontier, const Plan& plan, int group, Cases& cases) {
    const UpToEight& indices = frontier.groups[group].indices;
    int fewest = 0;
    int most = indices.size();
    for (const int sum : frontier.groups[group].sums) {
        fewest = std::max(fewest, frontier.sums[sum].fewestIn(indices.size()));
        most = std::min(most, frontier.sums[sum].mostIn(indices.size()));
    }
    for (int mines = fewest; mines <= most; ++mines) {
        cases.choices.push_back(
            {static_cast<int>(borders_.size()), static_cast<int>(cases.groups.size()), mines});
        Border& border = borders_.emplace_back();
        for (int slot = 0; slot < plan.regions[group].cutCount; ++slot) {
            border.add(slot, mines);
        }
    }
    cases.groups.push_back(indices);
}

bool CaseBuilder::addJoin(const Frontier& frontier, const Plan& plan, int region, Budget& budget) {
    const std::span cuts = plan.borderOf(region);
    Border fewest;
    Border most;
    for (int slot = 0; slot < std::ssize(cuts); ++slot) {
        const Frontier::Sum& sum = frontier.sums[cuts[slot].sum];
        fewest.add(slot, sum.fewestIn(cuts[slot].inside));
        most.add(slot, sum.mostIn(cuts[slot].inside));
    }
    const Plan::Region& parts = plan.regions[region];
    const Table lefts = tables_[parts.left];
    const Table rights = tables_[parts.right];
    const Routes routes(frontier, plan.borderOf(parts.left), cuts);
    indexMatches(rights, Routes(frontier, plan.borderOf(parts.right), cuts));

    wholes_.clear();
    const auto firstWhole = static_cast<int>(borders_.size());
    std::int64_t steps = std::ssize(matches_) * stepsPerState;
    for (int left = lefts.first; left < lefts.end; ++left) {
        const auto [open, closed] = routes.split(borders_[left]);
        const int closing = closings_.find(routes.needs - closed);
        int match = closing == BorderIndex::absent ? BorderIndex::absent : firstMatches_[closing];
        for (; match != BorderIndex::absent; match = matches_[match].next) {
            steps += stepsPerPairing;
            if (const Border whole = open + matches_[match].open; whole.within(fewest, most)) {
                joins_.push_back({firstWhole + wholes_.insert(whole), left, rights.first + match});
                if (joins_.size() > joinsAllowed_ ||
                    firstWhole + wholes_.borders().size() > mostNodes) {
                    return false;
                }
            }
        }
        steps += stepsPerState;
        if (steps > stepsPerBatch && !budget.spend(std::exchange(steps, 0))) {
            return false;
        }
    }
    borders_.insert(borders_.end(), wholes_.borders().begin(), wholes_.borders().end());
    return budget.spend(steps);
}

void CaseBuilder::indexMatches(Table table, const Routes& routes) {
    closings_.clear();
    firstMatches_.assign(table.end - table.first, BorderIndex::absent);
    matches_.clear();
    for (int node = table.first; node < table.end; ++node) {
        const auto [open, closed] = routes.split(borders_[node]);
        int& first = firstMatches_[closings_.insert(closed)];
        matches_.push_back({open, std::exchange(first, node - table.first)});
    }
}

void CaseBuilder::keepLive(Cases& cases, std::size_t firstChoice) {
    constexpr int dead = -1;
    renumbered_.assign(borders_.size(), dead);
    const auto keep = [&](int node) {
        if (renumbered_[node] == dead) {
            renumbered_[node] = cases.nodes++;
        }
        return renumbered_[node];
    };
    // The last region cuts no sum, so it has a single node.
    cases.roots.push_back(keep(static_cast<int>(borders_.size()) - 1));

    auto kept = joins_.end();
    for (const Cases::Join join : std::views::reverse(joins_)) {
        if (renumbered_[join.whole] != dead) {
            *--kept = {renumbered_[join.whole], keep(join.left), keep(join.right)};
        }
    }
    cases.joins.insert(cases.joins.end(), kept, joins_.end());

    std::size_t choices = firstChoice;
    for (Cases::Choice choice : std::span(cases.choices).subspan(firstChoice)) {
        choice.node = renumbered_[choice.node];
        if (choice.node != dead) {
            cases.choices[choices++] = choice;
        }
    }
    cases.choices.resize(choices);
}

} // namespace flagday::sweeper::solver
