#pragma once

#include "core/atari/tv.h"

#include <array>
#include <cstdint>

namespace flagday::atari {

/// 0xFFRRGGBB for each colour code: hue in the high four bits, luminance in the low four.
using Palette = std::array<std::uint32_t, 256>;

const Palette& palette(Tv tv);

/// A PAL set averages each line's chroma with that of the line above: a palette for each hue above.
using BlendedPalettes = std::array<Palette, 16>;

const BlendedPalettes& palBlends();

} // namespace flagday::atari
