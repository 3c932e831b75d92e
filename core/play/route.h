#pragma once

#include "core/base/cell.h"
#include "core/play/move.h"

#include <vector>

namespace flagday {

/// One move of a player who walks the board, as it is drawn.
struct RouteStep {
    /// A Try is of a square whose colour is not known, and so can only end a route.
    enum class Kind : std::uint8_t { Step, Bump, Try, Flip };

    Kind kind;
    /// Where the player stands, and the square that is tried. For a flip they are the same.
    Cell from;
    Cell to;

    friend bool operator==(RouteStep, RouteStep) = default;
};

using Route = std::vector<RouteStep>;

constexpr Move moveOf(RouteStep leg) {
    return leg.kind == RouteStep::Kind::Flip ? Move{MoveKind::Flip, {}}
                                             : Move{MoveKind::Try, leg.to};
}

} // namespace flagday
