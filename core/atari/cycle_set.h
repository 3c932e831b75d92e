#pragma once

#include <bit>
#include <cstdint>

namespace flagday::atari {

/// Some of a scan line's cycles: bit c stands for cycle c.
using CycleSet = __uint128_t;

constexpr CycleSet onlyCycle(int cycle) {
    return CycleSet{1} << cycle;
}

/// The cycles from `begin` up to, but without, `end`.
constexpr CycleSet cyclesBetween(int begin, int end) {
    return ~CycleSet{0} << begin & (onlyCycle(end) - 1);
}

/// Cycles 0, `step`, 2 * `step` and so on. The step is 2, 4 or 8.
constexpr CycleSet everyNthCycle(int step) {
    const std::uint64_t byte = step == 2 ? 0x55 : step == 4 ? 0x11 : 0x01;
    const std::uint64_t half = byte * 0x0101010101010101U;
    return CycleSet{half} << 64 | half;
}

/// Adds the bits in parallel. Without a POPCNT instruction, std::popcount is a slower library call.
constexpr int countCycles(CycleSet set) {
    const auto byNibble = [](std::uint64_t bits) {
        bits -= bits >> 1 & 0x5555555555555555U;
        return (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    };
    const std::uint64_t nibbles = byNibble(set) + byNibble(set >> 64);
    const std::uint64_t bytes =
        (nibbles & 0x0F0F0F0F0F0F0F0FU) + (nibbles >> 4 & 0x0F0F0F0F0F0F0F0FU);
    return static_cast<int>(bytes * 0x0101010101010101U >> 56);
}

constexpr int firstCycle(CycleSet set) {
    const auto low = static_cast<std::uint64_t>(set);
    return low != 0 ? std::countr_zero(low)
                    : 64 + std::countr_zero(static_cast<std::uint64_t>(set >> 64));
}

} // namespace flagday::atari
