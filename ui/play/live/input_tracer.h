#pragma once

#include "core/play/trace.h"

namespace flagday::ui {

/// Writes the trace of a round as it is played. It only adds to a list in memory.
class InputTracer {
public:
    InputTracer() = default;
    /// Continues an earlier trace. If it is not `wanted`, nothing is added.
    InputTracer(Trace earlier, bool wanted) : trace_(std::move(earlier)), wanted_(wanted) {}

    /// If the pointer moves several times in one frame, only the first place is kept.
    void point(FinePlace place, Millis at);
    /// Notes the input at the pointer if that is in the cell, and otherwise in the cell's middle.
    void note(Input input, Cell cell, Millis at);

    const Trace& trace() const { return trace_; }

private:
    Trace trace_;
    bool wanted_ = false;
    FinePlace pointer_{-1, -1};
};

} // namespace flagday::ui
