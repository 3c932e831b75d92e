#pragma once

#include "core/sweeper/solver/border.h"
#include "core/sweeper/solver/failure.h"
#include "core/sweeper/solver/plan.h"

namespace flagday::sweeper::solver {

/// Every way to lay mines on some frontiers, folded into a graph. A node stands for all the
/// layouts of a region that look the same from outside it.
struct Cases {
    /// A node that puts `mines` in one group.
    struct Choice {
        int node;
        int group;
        int mines;
    };
    /// Any layout of `left` with any of `right` is a layout of `whole`.
    struct Join {
        int whole;
        int left;
        int right;
    };

    void clear() {
        groups.clear();
        choices.clear();
        joins.clear();
        roots.clear();
        nodes = 0;
    }

    /// The cells of each group.
    std::vector<UpToEight> groups;
    /// Ordered by group, then by mines.
    std::vector<Choice> choices;
    /// Parts come before the wholes that use them.
    std::vector<Join> joins;
    /// One node for each frontier.
    std::vector<int> roots;
    int nodes = 0;
};

class CaseBuilder {
public:
    /// Adds a frontier, with only the nodes that are part of a layout that fits all of it.
    std::optional<Failure> add(const Frontier& frontier, Cases& cases, Budget& budget);

private:
    /// A region's nodes, as a range of `borders_`.
    struct Table {
        int first;
        int end;
    };
    /// Where the slots of a part go in a join: to the whole's border, or to the sums it closes.
    struct Routes;
    /// A node of the right part, in a list of those that close the sums in the same way.
    struct Match {
        Border open;
        int next;
    };

    void addGroup(const Frontier& frontier, const Plan& plan, int group, Cases& cases);
    bool addJoin(const Frontier& frontier, const Plan& plan, int region, Budget& budget);
    void indexMatches(Table table, const Routes& routes);
    void keepLive(Cases& cases, std::size_t firstChoice);

    Planner planner_;
    std::vector<Table> tables_;
    /// One for each node of the frontier in hand.
    std::vector<Border> borders_;
    std::vector<Cases::Join> joins_;
    std::size_t joinsAllowed_ = 0;
    BorderIndex closings_;
    std::vector<int> firstMatches_;
    std::vector<Match> matches_;
    BorderIndex wholes_;
    std::vector<int> renumbered_;
};

} // namespace flagday::sweeper::solver
