#pragma once

#include "core/base/millis.h"
#include "core/play/move.h"

#include <vector>

namespace flagday {

struct TimedMove {
    /// The round's clock when the move was made.
    Millis at;
    Move move;

    friend bool operator==(const TimedMove&, const TimedMove&) = default;
};

/// Everything that has happened in a round. Moves are only ever added: an undo is one more.
struct History {
    std::vector<TimedMove> moves;
    Millis elapsed{};
    bool assisted = false;
    /// Stops that the scan made, or choices made by dwell. Such play ranks by them.
    int scanSteps = 0;
    /// How often the help was a hint or the odds, which cost stars. Only a puzzle's replay says so.
    int hints = 0;

    friend bool operator==(const History&, const History&) = default;
};

} // namespace flagday
