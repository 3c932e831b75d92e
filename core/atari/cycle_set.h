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

/// Cycles 0, `step`, 2 * `step` and so on. The step is a power of two.
constexpr CycleSet everyNthCycle(int step) {
    const std::uint64_t half = ~std::uint64_t{0} / ((std::uint64_t{1} << step) - 1);
    return CycleSet{half} << 64 | half;
}

constexpr int firstCycle(CycleSet set) {
    const auto low = static_cast<std::uint64_t>(set);
    return low != 0 ? std::countr_zero(low)
                    : 64 + std::countr_zero(static_cast<std::uint64_t>(set >> 64));
}

} // namespace flagday::atari
