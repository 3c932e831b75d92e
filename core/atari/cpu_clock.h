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

    /// Ticks for as many whole turns of a loop as leave the line `spare` cycles.
    void repeat(int cyclesPerTurn, int spare) {
        left_ -= (left_ - spare) / cyclesPerTurn * cyclesPerTurn;
    }

    /// Ticks for as many whole turns of a loop as it takes to pass the line's end.
    void repeatPastLineEnd(int cyclesPerTurn) { left_ = left_ % cyclesPerTurn - cyclesPerTurn; }

    /// The cycle of the latest tick, which must not be past the line's end.
    int cycle() {
        // Half by half, as arithmetic on all 128 bits is several times slower.
        int passed = leftAtFirst_ - left_;
        auto early = static_cast<std::uint64_t>(cycles_);
        auto late = static_cast<std::uint64_t>(cycles_ >> 64);
        early = early != 0 ? withoutLowest(early, passed) : 0;
        late = withoutLowest(late, passed);
        cycles_ = CycleSet{late} << 64 | early;
        leftAtFirst_ = left_;
        return firstCycle(cycles_);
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
