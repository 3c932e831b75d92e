#pragma once

#include "core/input/action.h"

#include <vector>

namespace flagday {

/// A node of the tree in which a page, a prompt or a board offers what can be done on it.
/// A leaf has an action; a group has children.
struct Choice {
    /// The UI words a choice that has no name from its kind, cells and action.
    enum class Kind : std::uint8_t { Control, Group, Cell, Nearby, Row, Board, Back };

    Kind kind = Kind::Group;
    /// UTF-8, in the player's language.
    std::string name;
    std::optional<Action> action;
    /// What is lit while the scan is here.
    std::vector<int> controls;
    std::vector<Cell> cells;
    std::vector<Choice> children;

    friend bool operator==(const Choice&, const Choice&) = default;
};

} // namespace flagday
