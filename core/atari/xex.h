#pragma once

#include "core/atari/fault.h"
#include "core/base/result.h"

#include <span>
#include <vector>

namespace flagday::atari {

inline constexpr std::uint16_t runVector = 0x02E0;
inline constexpr std::uint16_t initVector = 0x02E2;

/// Bytes for consecutive addresses. They never run past the end of memory.
struct Segment {
    std::uint16_t address = 0;
    std::vector<std::uint8_t> bytes;
};

/// Reads an Atari DOS executable: $FFFF, then segments that each give their first and last address.
Result<std::vector<Segment>, Fault> parseXex(std::span<const std::uint8_t> file);
std::vector<std::uint8_t> writeXex(std::span<const Segment> segments);

} // namespace flagday::atari
