#include "core/input/scanner_place.h"

#include <algorithm>
#include <span>

namespace flagday {
namespace {

/// A group is pruned before it gets its Back stop, which has no action and would go too.
void makeScannable(Choice& group) {
    for (Choice& child : group.children) {
        makeScannable(child);
        if (!child.children.empty()) {
            child.children.push_back({.kind = Choice::Kind::Back});
        }
    }
    std::erase_if(group.children,
                  [](const Choice& child) { return !child.action && child.children.empty(); });
}

} // namespace

void ScannerPlace::setTree(Choice tree) {
    tree_ = std::move(tree);
    makeScannable(tree_);
    const Choice* group = &tree_;
    std::size_t depth = 0;
    for (; depth < path_.size() && !group->children.empty(); ++depth) {
        path_[depth] = std::min(path_[depth], group->children.size() - 1);
        group = &group->children[path_[depth]];
    }
    path_.resize(depth);
    if (path_.empty()) {
        startOver();
    }
}

void ScannerPlace::stayOn(const Action& action) {
    const std::vector<Choice>& siblings = group().children;
    const auto found = std::ranges::find(siblings, action, &Choice::action);
    if (found != siblings.end() && stop().action != action) {
        path_.back() = found - siblings.begin();
    }
}

const Choice& ScannerPlace::group() const {
    const Choice* group = &tree_;
    for (const std::size_t index : std::span(path_).first(path_.size() - 1)) {
        group = &group->children[index];
    }
    return *group;
}

const Choice& ScannerPlace::stop(std::size_t ahead) const {
    return group().children[(path_.back() + ahead) % stops()];
}

} // namespace flagday
