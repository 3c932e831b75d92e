#pragma once

#include "core/atari/antic/list_instruction.h"
#include "core/atari/gtia/colour_mixer.h"

#include <optional>
#include <vector>

namespace flagday::atari {

/// Who had the bus for a cycle.
enum class CycleUse : std::uint8_t {
    Cpu,
    /// Nobody: the CPU was waiting after a write to WSYNC.
    Halted,
    Refresh,
    MissileDma,
    PlayerDma,
    DisplayListDma,
    /// Character names or map data.
    ScreenDma,
    GlyphDma,
};

struct RegisterWrite {
    int cycle = 0;
    /// See `registerName`.
    std::uint16_t address = 0;
    std::uint8_t value = 0;

    bool operator==(const RegisterWrite&) const = default;
};

/// The registers that a display-list interrupt changes to get more of a picture.
struct PictureRegisters {
    ColourRegisters colours{};
    std::uint8_t chbase = 0;
    ObjectRegisters objects;
};

/// An instruction that the CPU ran, on the line where it ended.
struct CpuStep {
    std::uint16_t address = 0;
    std::array<std::uint8_t, 3> bytes{};
    int lastCycle = 0;
    bool inDli = false;
    /// The first after an interrupt of either kind.
    bool isEntry = false;
    std::optional<RegisterWrite> write;
};

/// How one scan line was made.
struct LineTrace {
    struct Row {
        ListInstruction instruction;
        std::uint16_t address = 0;
        /// ANTIC's row counter: 0 on a row's first line, unless it scrolls.
        int counter = 0;
    };

    /// Absent in the vertical blank, and until ANTIC has first read a display list.
    std::optional<Row> row;
    /// Whether the CPU was sent that interrupt on this line.
    bool dli = false;
    bool vbi = false;
    PictureRegisters atStart;
    std::array<CycleUse, cyclesPerLine> cycles{};
    std::vector<RegisterWrite> writes;
    std::vector<CpuStep> steps;

    /// After the writes up to and on that cycle. The default is the middle of the picture.
    PictureRegisters registersAt(int cycle = (Frame::firstClock + Frame::endClock) / 4) const;
};

/// By scan line. Those from `verticalBlankLine` on ran before the picture that they come with.
using FrameTrace = std::vector<LineTrace>;

} // namespace flagday::atari
