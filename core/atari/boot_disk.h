#pragma once

#include "core/atari/xex.h"

namespace flagday::atari {

inline constexpr std::size_t sectorBytes = 128;

/// A single-density .atr image whose first sectors hold `boot`, which begins with its boot record.
std::vector<std::uint8_t> writeBootDisk(std::span<const std::uint8_t> boot);

bool isDiskImage(std::span<const std::uint8_t> file);
/// What the OS would load from the disk, and where it would go on. There is no drive after that.
Result<std::vector<Segment>, Fault> parseBootDisk(std::span<const std::uint8_t> image);

} // namespace flagday::atari
