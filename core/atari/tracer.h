#pragma once

#include "core/atari/antic/antic.h"
#include "core/atari/trace.h"

namespace flagday::atari {

/// Builds a FrameTrace from what the Bus tells it.
class Tracer {
public:
    /// A tracer for no lines is off.
    explicit Tracer(int lines = 0) : lines_(lines) {}
    bool isOn() const { return !lines_.empty(); }

    void beginLine(const Antic& antic, const ColourRegisters& colours);
    void noteWrite(RegisterWrite write) { current_.writes.push_back(write); }
    /// Takes the interrupt's bit in NMIST.
    void noteNmi(std::uint8_t bit);
    void endLine(const Antic& antic, CycleSet halted);

    const FrameTrace& lines() const { return lines_; }

private:
    LineTrace current_;
    FrameTrace lines_;
};

} // namespace flagday::atari
