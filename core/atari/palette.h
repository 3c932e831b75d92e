#pragma once

#include "core/atari/tv.h"

#include <array>
#include <cstdint>

namespace flagday::atari {

/// 0xFFRRGGBB for each colour code: hue in the high four bits, luminance in the low four.
using Palette = std::array<std::uint32_t, 256>;

const Palette& palette(Tv tv);

} // namespace flagday::atari
