#pragma once

#include "core/atari/antic/list_instruction.h"
#include "core/atari/cycle_set.h"

namespace flagday::atari {

/// When a line's playfield is fetched and where it shows. It has no bytes if it shows nothing.
struct LinePlan {
    /// After a character's name, or the cycle on which one would be fetched.
    static constexpr int mapDelay = 2;
    static constexpr int glyphDelay = 3;

    ListInstruction instruction;
    /// Only a row's first line reads screen memory. The others use the line buffer.
    bool readsScreen = false;
    int bytes = 0;
    int startCycle = 0;
    /// The colour clock of the first byte, and the window in which the bytes show.
    int dataClock = 0;
    int windowBegin = 0;
    int windowEnd = 0;

    CycleSet screenCycles = 0;
    CycleSet glyphCycles = 0;
    CycleSet refreshCycles = 0;

    int screenStartCycle() const { return startCycle + (instruction.isText() ? 0 : mapDelay); }
};

/// `width` is DMACTL's low two bits.
LinePlan planLine(ListInstruction instruction, bool firstOfRow, int width, int hscrol);

} // namespace flagday::atari
