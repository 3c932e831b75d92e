#pragma once

#include "core/input/choice.h"

namespace flagday {

/// A tree of choices and the stop that the scan is on. It knows nothing of time.
/// Every group below the top gets a last stop of kind Back.
class ScannerPlace {
public:
    /// Drops the groups that have nothing in them, and stays as near its place as the tree allows.
    void setTree(Choice tree);
    void startOver() { path_ = {0}; }
    /// Goes to the stop of the present group that has this action, if one has.
    void stayOn(const Action& action);

    bool empty() const { return tree_.children.empty(); }
    bool atTop() const { return path_.size() == 1; }
    bool atFirstStop() const { return path_.back() == 0; }
    const Choice& group() const;
    /// How many stops make one loop of the group.
    std::size_t stops() const { return group().children.size(); }
    const Choice& stop(std::size_t ahead = 0) const;

    void step() { path_.back() = (path_.back() + 1) % stops(); }
    void enter() { path_.push_back(0); }
    /// Comes out onto the group that it was in.
    void leave() { path_.pop_back(); }

private:
    Choice tree_;
    std::vector<std::size_t> path_{0};
};

} // namespace flagday
