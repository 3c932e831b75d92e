#pragma once

#include "core/sweeper/solver/knowledge.h"
#include "core/sweeper/solver/up_to_eight.h"

namespace flagday::sweeper::solver {

/// Some numbers and the unknown cells that they touch, as a system of sums.
struct Frontier {
    /// Cells that touch the same numbers, and so share their odds.
    struct Group {
        UpToEight indices;
        UpToEight sums;
    };
    /// A number: its `cells` unknown neighbours, which make up `groups`, hold `need` mines.
    struct Sum {
        Cell place;
        int need;
        int cells;
        UpToEight groups;

        /// The fewest and the most mines that `some` of its cells can hold.
        int fewestIn(int some) const { return std::max(0, need - (cells - some)); }
        int mostIn(int some) const { return std::min(need, some); }
    };

    std::vector<Group> groups;
    std::vector<Sum> sums;
};

/// Finds frontiers, reusing its memory: an answer is valid until the same function is called again.
class FrontierFinder {
public:
    explicit FrontierFinder(const Lattice& lattice) : marks_(lattice.indices(), unmarked) {}

    /// The numbers that chains of shared unknown cells link to a number or an unknown cell,
    /// nearest first.
    std::span<const CellIndex> linkedTo(const Knowledge& knowledge, CellIndex origin);
    const Frontier& describe(const Knowledge& knowledge, std::span<const CellIndex> numbers);

private:
    static constexpr int unmarked = -1;

    struct Touched {
        CellIndex index;
        UpToEight sums;
    };

    void addToGroup(const Touched& cell);

    std::vector<int> marks_;
    std::vector<CellIndex> reached_;
    std::vector<CellIndex> linked_;
    std::vector<Touched> touched_;
    Frontier frontier_;
};

} // namespace flagday::sweeper::solver
