#include "core/sweeper/solver/frontier.h"

namespace flagday::sweeper::solver {

std::span<const CellIndex> FrontierFinder::linkedTo(const Knowledge& knowledge, CellIndex origin) {
    reached_.clear();
    linked_.clear();
    const auto reach = [this](CellIndex index) {
        if (marks_[index] == unmarked) {
            marks_[index] = 0;
            reached_.push_back(index);
        }
    };
    reach(origin);
    for (std::size_t next = 0; next < reached_.size();) {
        const CellIndex index = reached_[next++];
        if (knowledge.status(index) == CellState::Open) {
            linked_.push_back(index);
            knowledge.lattice().forEach(index, knowledge.unknownAround(index), reach);
            continue;
        }
        for (const int step : knowledge.lattice().steps()) {
            if (knowledge.status(index + step) == CellState::Open) {
                reach(index + step);
            }
        }
    }
    for (const CellIndex index : reached_) {
        marks_[index] = unmarked;
    }
    return linked_;
}

const Frontier& FrontierFinder::describe(const Knowledge& knowledge,
                                         std::span<const CellIndex> numbers) {
    frontier_.groups.clear();
    frontier_.sums.clear();
    touched_.clear();
    for (const CellIndex number : numbers) {
        const Around unknown = knowledge.unknownAround(number);
        knowledge.lattice().forEach(number, unknown, [this](CellIndex index) {
            if (marks_[index] == unmarked) {
                marks_[index] = static_cast<int>(touched_.size());
                touched_.push_back({index});
            }
            touched_[marks_[index]].sums.push(static_cast<int>(frontier_.sums.size()));
        });
        frontier_.sums.push_back(
            {knowledge.lattice().cellOf(number), knowledge.need(number), countOf(unknown)});
    }
    for (const Touched& cell : touched_) {
        marks_[cell.index] = unmarked;
        addToGroup(cell);
    }
    return frontier_;
}

void FrontierFinder::addToGroup(const Touched& cell) {
    for (const int index : frontier_.sums[cell.sums[0]].groups) {
        if (Frontier::Group& group = frontier_.groups[index]; group.sums == cell.sums) {
            group.indices.push(cell.index);
            return;
        }
    }
    for (const int sum : cell.sums) {
        frontier_.sums[sum].groups.push(static_cast<int>(frontier_.groups.size()));
    }
    frontier_.groups.push_back({{}, cell.sums});
    frontier_.groups.back().indices.push(cell.index);
}

} // namespace flagday::sweeper::solver
