#include "core/sweeper/solver/frontier.h"

namespace flagday::sweeper::solver {

std::span<const Spot> FrontierFinder::linkedTo(const Knowledge& knowledge, Spot origin) {
    reached_.clear();
    linked_.clear();
    const auto reach = [this](Spot spot) {
        if (marks_[spot] == unmarked) {
            marks_[spot] = 0;
            reached_.push_back(spot);
        }
    };
    reach(origin);
    for (std::size_t next = 0; next < reached_.size();) {
        const Spot spot = reached_[next++];
        if (knowledge.status(spot) == Status::Open) {
            linked_.push_back(spot);
            knowledge.lattice().forEach(spot, knowledge.unknownAround(spot), reach);
            continue;
        }
        for (const int step : knowledge.lattice().steps()) {
            if (knowledge.status(spot + step) == Status::Open) {
                reach(spot + step);
            }
        }
    }
    for (const Spot spot : reached_) {
        marks_[spot] = unmarked;
    }
    return linked_;
}

const Frontier& FrontierFinder::describe(const Knowledge& knowledge,
                                         std::span<const Spot> numbers) {
    frontier_.groups.clear();
    frontier_.sums.clear();
    touched_.clear();
    for (const Spot number : numbers) {
        const Around unknown = knowledge.unknownAround(number);
        knowledge.lattice().forEach(number, unknown, [this](Spot spot) {
            if (marks_[spot] == unmarked) {
                marks_[spot] = static_cast<int>(touched_.size());
                touched_.push_back({spot});
            }
            touched_[marks_[spot]].sums.push(static_cast<int>(frontier_.sums.size()));
        });
        frontier_.sums.push_back(
            {knowledge.lattice().cellOf(number), knowledge.need(number), countOf(unknown)});
    }
    for (const Touched& cell : touched_) {
        marks_[cell.spot] = unmarked;
        addToGroup(cell);
    }
    return frontier_;
}

void FrontierFinder::addToGroup(const Touched& cell) {
    for (const int index : frontier_.sums[cell.sums[0]].groups) {
        if (Frontier::Group& group = frontier_.groups[index]; group.sums == cell.sums) {
            group.spots.push(cell.spot);
            return;
        }
    }
    for (const int sum : cell.sums) {
        frontier_.sums[sum].groups.push(static_cast<int>(frontier_.groups.size()));
    }
    frontier_.groups.push_back({{}, cell.sums});
    frontier_.groups.back().spots.push(cell.spot);
}

} // namespace flagday::sweeper::solver
