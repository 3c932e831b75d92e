#pragma once

#include <array>
#include <string_view>

namespace flagday {

/// How a replay writes each MoveKind, in the order of that enum.
inline constexpr std::array<std::string_view, 13> moveWords{
    "try",  "flip", "dig",     "flag",       "question",   "unmark", "chord",
    "undo", "redo", "give-up", "maybe-mine", "maybe-safe", "rub-out"};

} // namespace flagday
