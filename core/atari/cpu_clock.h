#pragma once

#include "core/atari/cycle_set.h"
#include "core/atari/timing.h"

namespace flagday::atari {

/// Where the CPU is among the cycles that it gets on a line. Most accesses do not care, so a tick
/// only counts, and the cycle's number is worked out when somebody asks.
class CpuClock {
public:
    void tick() { --left_; }
    int cyclesLeft() const { return left_; }
    bool isPastLineEnd() const { return left_ < 0; }

    /// Ticks for as many whole turns of a loop as the line has room for.
    void repeat(int cyclesPerTurn) { left_ %= cyclesPerTurn; }

    /// The cycle of the latest tick, which must not be past the line's end.
    int cycle() {
        CycleSet cycles = cycles_;
        for (int passed = leftAtFirst_ - left_; passed > 0; --passed) {
            cycles &= cycles - 1;
        }
        cycles_ = cycles;
        leftAtFirst_ = left_;
        return firstCycle(cycles);
    }

    /// The ticks that went past the old line's end are spent on the new line.
    void startLine(CycleSet cycles) {
        cycles_ = cycles;
        leftAtFirst_ = countCycles(cycles) - 1;
        left_ += leftAtFirst_ + 1;
    }

    /// Changes the rest of the line. The first of the cycles must be that of the latest tick.
    void reschedule(CycleSet cycles) {
        left_ = -1;
        startLine(cycles);
    }

private:
    CycleSet cycles_ = cyclesBetween(0, cyclesPerLine);
    /// How many cycles the line has after the latest tick, and after the first of `cycles_`.
    int left_ = cyclesPerLine - 1;
    int leftAtFirst_ = left_;
};

} // namespace flagday::atari
