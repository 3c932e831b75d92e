#include "core/atari/antic/line_plan.h"

#include <algorithm>

namespace flagday::atari {
namespace {

struct PlayfieldWidth {
    int startCycle;
    int cycles;
    int dataClock;
    int windowBegin;
    int windowEnd;
};

/// Narrow, normal and wide.
constexpr std::array<PlayfieldWidth, 3> playfieldWidths{
    {{26, 64, 64, 64, 192}, {18, 80, 48, 48, 208}, {10, 96, 32, 44, 224}}};

constexpr CycleSet refreshRequests = everyNthCycle(4) << 25 & cyclesBetween(25, 58);

/// Fetches from cycle 106 on take nothing from the CPU.
constexpr CycleSet stealableCycles = cyclesBetween(0, 106);

/// A blocked request waits for the next free cycle, and those that come meanwhile are lost.
/// Addition does just that: a bit added to a run of ones carries to the first zero after it.
constexpr CycleSet refreshAround(CycleSet busy) {
    return (busy + refreshRequests) & ~busy;
}

} // namespace

LinePlan planLine(ListInstruction instruction, bool firstOfRow, int width, int hscrol) {
    if (!instruction.hasPlayfield() || width == 0) {
        return {.instruction = instruction, .refreshCycles = refreshRequests};
    }
    const PlayfieldWidth& shown = playfieldWidths[width - 1];
    const PlayfieldWidth& fetched =
        instruction.hasHscrol() ? playfieldWidths[std::min(width, 2)] : shown;
    const int shift = instruction.hasHscrol() ? hscrol : 0;
    LinePlan plan{.instruction = instruction,
                  .readsScreen = firstOfRow,
                  .bytes = fetched.cycles / instruction.fetchStep(),
                  .startCycle = fetched.startCycle + shift / 2,
                  .dataClock = fetched.dataClock + shift,
                  .windowBegin = shown.windowBegin,
                  .windowEnd = shown.windowEnd};

    const CycleSet fetches =
        everyNthCycle(instruction.fetchStep()) & cyclesBetween(0, fetched.cycles);
    if (firstOfRow) {
        plan.screenCycles = fetches << plan.screenStartCycle() & stealableCycles;
    }
    if (instruction.isText()) {
        plan.glyphCycles = fetches << (plan.startCycle + LinePlan::glyphDelay) & stealableCycles;
    }
    plan.refreshCycles = refreshAround(plan.screenCycles | plan.glyphCycles);
    return plan;
}

} // namespace flagday::atari
