#pragma once

#include "core/atari/palette.h"
#include "core/screen/screen.h"

#include <QString>

#include <cmath>
#include <set>

namespace flagday::screen::testing {

using Pixels = std::vector<std::uint8_t>;

inline constexpr std::array bothTvs{atari::Tv::Pal, atari::Tv::Ntsc};
inline constexpr std::uint8_t black = 0x00;
inline constexpr std::uint8_t white = 0x0E;
/// The screen of a tall board, and how far its header and footer come in for any other.
inline constexpr Rect headerRect{0, 0, atari::Frame::width, 28};
inline constexpr Rect footerRect{0, 222, atari::Frame::width, 18};
inline constexpr int inset = 16;
inline constexpr Rect insetHeader{0, inset, atari::Frame::width, headerRect.height};
inline constexpr Rect insetFooter{0, footerRect.y - inset, atari::Frame::width, footerRect.height};

inline int insetOf(const Picture& picture) {
    return picture.tiles.height() <= (picture.game == GameId::Rwb ? 26 : 9) ? inset : 0;
}

/// Sweeper's header is inset whatever the board.
inline int endOfHeader(const Picture& picture) {
    return picture.game == GameId::Rwb ? headerRect.height + insetOf(picture) : 42;
}

inline Rect aboveFooter(const Picture& picture) {
    return {0, 0, atari::Frame::width, footerRect.y - insetOf(picture)};
}

inline Pixels pixelsOf(const atari::Frame& frame, Rect rect) {
    Pixels pixels;
    for (int y = rect.y; y < rect.y + rect.height; ++y) {
        const auto* first = &frame.pixels.at(y * atari::Frame::width + rect.x);
        pixels.insert(pixels.end(), first, first + rect.width);
    }
    return pixels;
}

inline Pixels pixelsOf(const Screen& screen, Cell cell) {
    return pixelsOf(screen.frame(), screen.rectOf(cell).value());
}

/// Every colour but black.
inline std::set<std::uint8_t> coloursOf(const Pixels& pixels) {
    std::set<std::uint8_t> colours(pixels.begin(), pixels.end());
    colours.erase(black);
    return colours;
}

/// A mode 7 glyph as rows of . and #, from one scan line of each pair. The paper is the colour of
/// the last pixel, which no glyph uses.
inline QString artOf(const atari::Frame& frame, Rect rect, int parity = 0) {
    const int paper = frame.at(rect.x + rect.width - 1, rect.y + rect.height - 1);
    QString art;
    for (int row = 0; row < 7; ++row) {
        art += row == 0 ? "" : " ";
        for (int column = 0; column < 7; ++column) {
            art += frame.at(rect.x + 2 * column, rect.y + 2 * row + parity) == paper ? '.' : '#';
        }
    }
    return art;
}

struct Rgb {
    int red;
    int green;
    int blue;
};

inline Rgb rgbOf(atari::Tv tv, std::uint8_t colour) {
    const auto packed = static_cast<int>(atari::palette(tv)[colour] & 0xFFFFFFU);
    return {packed >> 16, (packed >> 8) & 0xFF, packed & 0xFF};
}

/// The ratio of two colours' light, as WCAG reckons it.
inline double contrastOf(atari::Tv tv, std::uint8_t one, std::uint8_t other) {
    const auto lightOf = [tv](std::uint8_t colour) {
        const auto linear = [](int level) {
            return level <= 10 ? level / 255. / 12.92
                               : std::pow((level / 255. + .055) / 1.055, 2.4);
        };
        const auto [red, green, blue] = rgbOf(tv, colour);
        return .2126 * linear(red) + .7152 * linear(green) + .0722 * linear(blue) + .05;
    };
    return std::max(lightOf(one) / lightOf(other), lightOf(other) / lightOf(one));
}

} // namespace flagday::screen::testing
