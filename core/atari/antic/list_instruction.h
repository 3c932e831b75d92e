#pragma once

#include <array>
#include <cstdint>

namespace flagday::atari {

/// The first byte of a display-list instruction.
struct ListInstruction {
    std::uint8_t bits = 0;

    constexpr int mode() const { return bits & 0x0F; }
    constexpr bool isBlank() const { return mode() == 0; }
    constexpr bool isJump() const { return mode() == 1; }
    constexpr bool hasPlayfield() const { return mode() >= 2; }
    constexpr bool isText() const { return hasPlayfield() && mode() <= 7; }
    constexpr bool isHiRes() const { return mode() == 2 || mode() == 3 || mode() == 0xF; }

    constexpr bool hasDli() const { return (bits & 0x80) != 0; }
    constexpr bool waitsForVerticalBlank() const { return isJump() && (bits & 0x40) != 0; }
    constexpr bool hasLms() const { return hasPlayfield() && (bits & 0x40) != 0; }
    constexpr bool hasVscrol() const { return hasPlayfield() && (bits & 0x20) != 0; }
    constexpr bool hasHscrol() const { return hasPlayfield() && (bits & 0x10) != 0; }

    /// Scan lines in the row, unless it scrolls.
    constexpr int height() const { return isBlank() ? (bits >> 4 & 7) + 1 : heights[mode()]; }

    /// Cycles from one byte of the playfield to the next.
    constexpr int fetchStep() const { return fetchSteps[mode()]; }

    bool operator==(const ListInstruction&) const = default;

private:
    static constexpr std::array<std::uint8_t, 16> heights{1, 1, 8, 10, 8, 16, 8, 16,
                                                          8, 4, 4, 2,  1, 2,  1, 1};
    static constexpr std::array<std::uint8_t, 16> fetchSteps{2, 2, 2, 2, 2, 2, 4, 4,
                                                             8, 8, 4, 4, 4, 2, 2, 2};
};

} // namespace flagday::atari
