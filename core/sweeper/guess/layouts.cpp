#include "core/sweeper/guess/layouts.h"

namespace flagday::sweeper::solver {
namespace {

class LayoutLister {
public:
    LayoutLister(const Outlook& outlook, Budget& budget)
        : budget_(budget), sumsOf_(outlook.uncertain.size()) {
        Knowledge knowledge = outlook.knowledge;
        FrontierFinder finder(knowledge.lattice());
        std::vector<bool> added(knowledge.lattice().indices());
        // Cells follow the numbers that link them, so that a wrong choice soon shows.
        for (const CellIndex origin : knowledge.unfinished()) {
            if (added[origin]) {
                continue;
            }
            for (const CellIndex number : finder.linkedTo(knowledge, origin)) {
                added[number] = true;
                addSum(uncertainAround(outlook, number), knowledge.need(number));
            }
        }
        addSum(~CellSet{0} >> (mostCellsInSet - sumsOf_.size()), knowledge.minesLeft());
    }

    std::vector<CellSet> list() {
        return extend(0, 0) ? std::move(layouts_) : std::vector<CellSet>();
    }

private:
    /// How many more of its cells must be safe, and how many mines.
    using Room = std::array<int, 2>;

    void addSum(CellSet cells, int mines) {
        for (CellSet rest = cells; rest != 0; rest &= rest - 1) {
            const int cell = std::countr_zero(rest);
            if (sumsOf_[cell].empty()) {
                order_.push_back(cell);
            }
            sumsOf_[cell].push_back(static_cast<int>(rooms_.size()));
        }
        rooms_.push_back({std::popcount(cells) - mines, mines});
    }

    bool extend(std::size_t placed, CellSet mines) {
        constexpr int stepsPerChoice = 8;
        if (placed == order_.size()) {
            layouts_.push_back(mines);
            return true;
        }
        const int cell = order_[placed];
        bool going = budget_.spend(stepsPerChoice);
        for (unsigned mine = 0; mine < 2 && going; ++mine) {
            bool fits = true;
            for (const int sum : sumsOf_[cell]) {
                fits &= --rooms_[sum][mine] >= 0;
            }
            going = !fits || extend(placed + 1, mines | CellSet{mine} << cell);
            for (const int sum : sumsOf_[cell]) {
                ++rooms_[sum][mine];
            }
        }
        return going;
    }

    Budget& budget_;
    std::vector<std::vector<int>> sumsOf_;
    std::vector<Room> rooms_;
    std::vector<int> order_;
    std::vector<CellSet> layouts_;
};

} // namespace

CellSet uncertainAround(const Outlook& outlook, CellIndex centre) {
    CellSet cells = 0;
    const Knowledge& knowledge = outlook.knowledge;
    knowledge.lattice().forEach(centre, knowledge.unknownAround(centre), [&](CellIndex cell) {
        cells |=
            CellSet{1} << (std::ranges::find(outlook.uncertain, cell) - outlook.uncertain.begin());
    });
    return cells;
}

std::vector<CellSet> listLayouts(const Outlook& outlook, Budget& budget) {
    return LayoutLister(outlook, budget).list();
}

} // namespace flagday::sweeper::solver
