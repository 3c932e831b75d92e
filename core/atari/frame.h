#pragma once

#include "core/atari/timing.h"

#include <array>
#include <cstdint>
#include <span>

namespace flagday::atari {

/// A picture in colour codes, one for each hi-res pixel. Row y is scan line y + firstPictureLine.
struct Frame {
    static constexpr int firstClock = 44;
    static constexpr int endClock = 212;
    static constexpr int width = 2 * (endClock - firstClock);
    static constexpr int height = verticalBlankLine - firstPictureLine;

    using Row = std::span<std::uint8_t, width>;

    std::array<std::uint8_t, std::size_t{width} * height> pixels{};

    std::uint8_t at(int x, int y) const { return pixels[y * width + x]; }
    Row row(int y) { return Row(&pixels[y * width], width); }
    std::span<const std::uint8_t, width> row(int y) const {
        return std::span(pixels).subspan(y * width).first<width>();
    }

    bool operator==(const Frame&) const = default;
};

} // namespace flagday::atari
