#pragma once

#include "core/atari/antic/antic.h"
#include "core/atari/gtia/gtia.h"
#include "core/atari/trace.h"

namespace flagday::atari {

/// Builds a FrameTrace from what the Bus tells it.
class Tracer {
public:
    /// A tracer for no lines is off.
    explicit Tracer(int lines = 0) : lines_(lines) {}
    bool isOn() const { return !lines_.empty(); }

    void beginLine(const Antic& antic, const Gtia& gtia);
    void noteWrite(RegisterWrite write) { current_.writes.push_back(write); }
    /// Takes the interrupt's bit in NMIST.
    void noteNmi(std::uint8_t bit);
    /// The CPU enters the interrupt that was last noted.
    void enterNmi();
    /// The instruction at the address has ended on this cycle.
    void noteStep(std::uint16_t address, int cycle, const Ram& ram);
    void endLine(const Antic& antic, CycleSet halted);

    const FrameTrace& lines() const { return lines_; }

private:
    LineTrace current_;
    FrameTrace lines_;
    bool dliIsDue_ = false;
    bool justEntered_ = false;
    /// How many DLI handlers have yet to return: one may interrupt another.
    int handlers_ = 0;
};

} // namespace flagday::atari
