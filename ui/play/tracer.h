#pragma once

#include "core/play/trace.h"

namespace flagday::ui {

/// Writes the trace of a round as it is played. It only adds to a list in memory.
class InputTracer {
public:
    InputTracer() = default;
    /// Goes on from an earlier part. One that is not `wanted` stays empty.
    InputTracer(Trace earlier, bool wanted) : trace_(std::move(earlier)), wanted_(wanted) {}

    /// Of many places in one frame, only the first is kept.
    void point(FinePlace place, Millis at);
    /// At the pointer if that is in the cell, and otherwise in its middle.
    void note(Input input, Cell cell, Millis at);

    const Trace& trace() const { return trace_; }

private:
    Trace trace_;
    bool wanted_ = false;
    FinePlace pointer_{-1, -1};
};

} // namespace flagday::ui
