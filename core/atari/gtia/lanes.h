#pragma once

#include <cstdint>
#include <cstring>

namespace flagday::atari {

/// Sixteen colour clocks, worked on side by side. A comparison gives all ones where it holds.
using Lanes [[gnu::vector_size(16)]] = std::int8_t;
constexpr int laneCount = sizeof(Lanes);

inline Lanes allLanes(int value) {
    return Lanes{} + static_cast<std::int8_t>(value);
}

inline Lanes lanesAt(const std::uint8_t& first) {
    Lanes lanes;
    std::memcpy(&lanes, &first, sizeof lanes);
    return lanes;
}

inline Lanes hasBits(Lanes lanes, int bits) {
    return (lanes & allLanes(bits)) == allLanes(bits);
}

} // namespace flagday::atari
