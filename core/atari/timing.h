#pragma once

#include "core/atari/tv.h"

namespace flagday::atari {

/// A cycle spans two colour clocks, the unit of HPOS. A colour clock is two hi-res pixels wide.
constexpr int cyclesPerLine = 114;

constexpr int firstPictureLine = 8;
constexpr int verticalBlankLine = 248;

constexpr int cyclesPerSecond(Tv tv) {
    return tv == Tv::Pal ? 1'773'447 : 1'789'773;
}

constexpr int linesPerFrame(Tv tv) {
    return tv == Tv::Pal ? 312 : 262;
}

constexpr double framesPerSecond(Tv tv) {
    return static_cast<double>(cyclesPerSecond(tv)) / (linesPerFrame(tv) * cyclesPerLine);
}

/// The width of a Frame's pixel on the screen, if its height is 1.
constexpr double pixelAspect(Tv tv) {
    return tv == Tv::Pal ? 1.040 : 0.857;
}

} // namespace flagday::atari
