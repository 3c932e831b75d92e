#pragma once

#include "core/atari/frame.h"

#include <vector>

namespace flagday::atari {

/// Rows of 0xFFRRGGBB from the top, with no padding.
struct RgbImage {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
};

/// Turns colour codes into light. The image is always to be shown `displayAspect` times as wide
/// as it is high. Left out: the false colours of hi-res pixels, blur and overscan.
struct Television {
    Tv tv = Tv::Pal;
    /// Averages the chroma of adjacent lines. Only a PAL set does, so NTSC ignores it.
    bool blendsLines = false;
    /// Doubles the image's height, with a dimmer row under each line.
    bool showsScanLines = false;

    RgbImage show(const Frame& frame) const;

    bool operator==(const Television&) const = default;
};

constexpr double displayAspect(Tv tv) {
    return Frame::width * pixelAspect(tv) / Frame::height;
}

} // namespace flagday::atari
