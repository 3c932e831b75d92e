#pragma once

#include "core/base/cell.h"
#include "core/base/millis.h"
#include "core/input/action.h"
#include "core/play/history.h"
#include "core/play/move.h"

#include <optional>
#include <span>
#include <vector>

namespace flagday {

/// A place on or beside a board, in sixteenths of a cell from its top left corner.
struct FinePlace {
    static constexpr int perCell = 16;
    static constexpr int farthest = 9999;

    int x = 0;
    int y = 0;

    static constexpr FinePlace middleOf(Cell cell) {
        return {cell.x * perCell + perCell / 2, cell.y * perCell + perCell / 2};
    }

    /// It may be off the board.
    constexpr Cell cell() const { return {x < 0 ? -1 : x / perCell, y < 0 ? -1 : y / perCell}; }

    friend constexpr bool operator==(FinePlace, FinePlace) = default;
};

enum class Input : std::uint8_t {
    Move,
    Aim,       ///< a button went down, to dig
    AimAround, ///< buttons went down, to chord
    Relax,     ///< they came up, or left the board, without a click
    Click,     ///< by any device, and it made a move
    // Clicks that changed nothing.
    IdleDig,
    IdleMark,
    IdleChord,
};

/// For a move that was tried, and for an act that came to no move.
Input inputOf(Move move, bool made);
Input inputOf(Verb verb);

struct TracePoint {
    /// This is the time on the round's clock.
    Millis at;
    Input input;
    FinePlace place;

    friend bool operator==(const TracePoint&, const TracePoint&) = default;
};

/// What the player's hand did, in order of time. The moves alone decide a game; this adds the
/// pointer's path and the clicks that came to nothing. Empty where it was not recorded.
using Trace = std::vector<TracePoint>;

/// Leaves out what says nothing new, and the path once the trace is very long.
void extend(Trace& trace, TracePoint point);

/// Empty for a trace that was not recorded.
std::optional<int> clicksIn(const Trace& trace);

/// The clicks that made a move, by their kind, and those that changed nothing.
struct ClickCounts {
    int left = 0;
    int right = 0;
    int chord = 0;
    int wasted = 0;

    int all() const { return left + right + chord + wasted; }
};

ClickCounts countClicks(std::span<const TimedMove> moves, std::span<const TracePoint> trace);

} // namespace flagday
