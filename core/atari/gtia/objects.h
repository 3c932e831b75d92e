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

/// HPOS, SIZE and GRAF of the four players, and then of the four missiles.
struct ObjectRegisters {
    static constexpr std::size_t count = 8;
    static constexpr std::size_t firstMissile = 4;
    using PerObject = std::array<std::uint8_t, count>;

    PerObject positions{};
    PerObject sizes{};
    /// A missile's two bits are kept at the top, like a player's first two.
    PerObject patterns{};

    void set(std::uint16_t address, std::uint8_t value);
    void load(const ObjectData& data, std::uint8_t gractl, std::uint8_t skipped);
    int clocksPerBit(std::size_t object) const { return 0x4121 >> 4 * sizes[object] & 7; }

private:
    void setMissiles(std::uint8_t grafm, std::uint8_t skipped);
};

/// The part of GTIA that shifts out the players and missiles.
class Objects {
public:
    /// Moves the beam on to `clock`, marking the objects that it passes.
    void advanceTo(int clock);
    const ObjectLine& line() const { return line_; }
    void clearLine();

    ObjectRegisters registers;

private:
    void shiftOut(std::size_t object, int begin, int end);
    void putWhole(std::size_t object);

    ObjectRegisters::PerObject shifters_{};
    ObjectRegisters::PerObject phases_{};
    int clock_ = 0;
    ObjectLine line_;
};

} // namespace flagday::atari
