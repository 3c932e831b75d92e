#pragma once

#include "core/atari/signals.h"

namespace flagday::atari {

/// Which objects are on each colour clock of a line: players in bits 0-3, missiles in bits 4-7.
struct ObjectLine {
    std::array<std::uint8_t, 256> present{};
    /// No object lies outside these clocks.
    int begin = 256;
    int end = 0;
};

/// The part of GTIA that shifts out the four players and four missiles.
class Objects {
public:
    /// For HPOS, SIZE and GRAF registers.
    void set(std::uint16_t address, std::uint8_t value);
    void load(const ObjectData& data, std::uint8_t gractl, std::uint8_t skipped);

    /// Moves the beam on to `clock`, marking the objects that it passes.
    void advanceTo(int clock);
    const ObjectLine& line() const { return line_; }
    void clearLine();

private:
    static constexpr std::size_t count = 8;
    static constexpr std::size_t firstMissile = 4;
    using PerObject = std::array<std::uint8_t, count>;

    void setMissiles(std::uint8_t grafm, std::uint8_t skipped);
    void shiftOut(std::size_t object, int begin, int end);

    PerObject positions_{};
    PerObject sizes_{};
    /// A missile's two bits are kept at the top, like a player's first two.
    PerObject patterns_{};
    PerObject shifters_{};
    PerObject phases_{};
    int clock_ = 0;
    ObjectLine line_;
};

} // namespace flagday::atari
