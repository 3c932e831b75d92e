#pragma once

#include "core/catalog/puzzle.h"
#include "core/play/history.h"
#include "core/play/trace.h"

namespace flagday::catalog {

/// The board, the rules and the timed moves: an autosave, a replay and the evidence for a score.
struct Record {
    Puzzle puzzle;
    RoundSettings settings;
    History history;
    /// The layout is a stand-in, to be dealt anew around the first dig.
    bool dealPending = false;
    Trace trace;

    friend bool operator==(const Record&, const Record&) = default;
};

} // namespace flagday::catalog
