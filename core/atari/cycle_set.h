#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace flagday::atari {

/// Some of a scan line's cycles: bit c stands for cycle c.
using CycleSet = __uint128_t;

constexpr CycleSet onlyCycle(int cycle) {
    return CycleSet{1} << cycle;
}

/// For each cycle, it and all the later ones. Looking them up is quicker than shifting 128 bits.
inline constexpr auto cyclesFrom = [] {
    std::array<CycleSet, 128> sets{};
    for (std::size_t cycle = 0; cycle < sets.size(); ++cycle) {
        sets[cycle] = ~CycleSet{0} << cycle;
    }
    return sets;
}();

/// The cycles from `begin` up to, but without, `end`.
constexpr CycleSet cyclesBetween(int begin, int end) {
    return cyclesFrom[begin] & ~cyclesFrom[end];
}

/// Cycles 0, `step`, 2 * `step` and so on. The step is 2, 4 or 8.
constexpr CycleSet everyNthCycle(int step) {
    const std::uint64_t byte = step == 2 ? 0x55 : step == 4 ? 0x11 : 0x01;
    const std::uint64_t half = byte * 0x0101010101010101U;
    return CycleSet{half} << 64 | half;
}

/// Adds the bits in parallel. Without a POPCNT instruction, std::popcount is a slower library call.
constexpr std::uint64_t countsByNibble(std::uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    return (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
}

constexpr int countCycles(CycleSet set) {
    const std::uint64_t nibbles = countsByNibble(set) + countsByNibble(set >> 64);
    const std::uint64_t bytes =
        (nibbles & 0x0F0F0F0F0F0F0F0FU) + (nibbles >> 4 & 0x0F0F0F0F0F0F0F0FU);
    return static_cast<int>(bytes * 0x0101010101010101U >> 56);
}

/// Drops the lowest `count` bits that are set, or all of them, and takes those off the count.
constexpr std::uint64_t withoutLowest(std::uint64_t bits, int& count) {
    // Whole bytes go first. Byte n of `sums` counts the bits up to and in byte n.
    if (count >= 8) {
        constexpr std::uint64_t eachByte = 0x0101010101010101U;
        const std::uint64_t nibbles = countsByNibble(bits);
        const std::uint64_t sums = ((nibbles + (nibbles >> 4)) & 0x0F * eachByte) * eachByte;
        if (const auto all = static_cast<int>(sums >> 56); count >= all) {
            count -= all;
            return 0;
        }
        const std::uint64_t tooMany = ~((count | 0x80) * eachByte - sums) & 0x80 * eachByte;
        const int dropped = std::countr_zero(tooMany) - 7;
        count -= static_cast<int>(sums << 8 >> dropped & 0xFF);
        bits = bits >> dropped << dropped;
    }
    for (; count > 0 && bits != 0; --count) {
        bits &= bits - 1;
    }
    return bits;
}

constexpr int firstCycle(CycleSet set) {
    const auto low = static_cast<std::uint64_t>(set);
    return low != 0 ? std::countr_zero(low)
                    : 64 + std::countr_zero(static_cast<std::uint64_t>(set >> 64));
}

} // namespace flagday::atari
