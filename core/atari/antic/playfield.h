#pragma once

#include "core/atari/antic/line_plan.h"
#include "core/atari/ram.h"
#include "core/atari/signals.h"

namespace flagday::atari {

/// The part of ANTIC that turns screen memory and glyphs into signals for GTIA.
///
/// It works lazily: usually a whole line at once, and in parts only when the CPU is about to
/// change something that a fetch depends on.
class Playfield {
public:
    /// What the fetches depend on, besides memory and the plan.
    struct Source {
        std::uint16_t screenAddress = 0;
        std::uint8_t rowCounter = 0;
        std::uint8_t chbase = 0;
        std::uint8_t chactl = 0;
    };

    /// Makes the fetches that fall before `cycle` and have not been made yet.
    void fetchBefore(int cycle, const LinePlan& plan, const Source& source, const Ram& ram);

    /// Makes the remaining fetches, adds the border, and gets ready for the next line.
    const SignalLine& finishLine(const LinePlan& plan, const Source& source, const Ram& ram);

private:
    void decodeText(int end, const LinePlan& plan, const Source& source, const Ram& ram);
    void decodeMap(int end, const LinePlan& plan);
    template <class Decode> void decode(int end, const LinePlan& plan, Decode signalsOf);

    std::array<std::uint8_t, 48> lineBuffer_{};
    int buffered_ = 0;
    int decoded_ = 0;
    SignalLine signals_{};
};

/// The screen counter wraps inside 4K.
inline constexpr int screenBlock = 0x1000;

constexpr std::uint16_t screenAddressAfter(std::uint16_t address, int bytes) {
    return (address & -screenBlock) | ((address + bytes) & (screenBlock - 1));
}

} // namespace flagday::atari
