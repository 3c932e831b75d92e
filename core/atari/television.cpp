#include "core/atari/television.h"

#include "core/atari/palette.h"

#include <algorithm>

namespace flagday::atari {
namespace {

/// Five eighths of each primary, as a half plus an eighth.
std::uint32_t betweenLines(std::uint32_t colour) {
    return 0xFF000000U | ((colour >> 1 & 0x7F7F7FU) + (colour >> 3 & 0x1F1F1FU));
}

} // namespace

RgbImage Television::show(const Frame& frame) const {
    const int height = showsScanLines ? 2 * Frame::height : Frame::height;
    RgbImage image{Frame::width, height, std::vector<std::uint32_t>(Frame::width * height)};
    const Palette& colours = palette(tv);
    auto out = image.pixels.begin();
    for (int y = 0; y < Frame::height; ++y) {
        const auto line = out;
        if (blendsLines && tv == Tv::Pal && y > 0) {
            out = std::ranges::transform(frame.row(y), frame.row(y - 1), out,
                                         [&blends = palBlends()](int code, int above) {
                                             return blends[above >> 4][code];
                                         })
                      .out;
        } else {
            out = std::ranges::transform(frame.row(y), out, [&](int code) {
                      return colours[code];
                  }).out;
        }
        if (showsScanLines) {
            out = std::transform(line, out, out, betweenLines);
        }
    }
    return image;
}

} // namespace flagday::atari
