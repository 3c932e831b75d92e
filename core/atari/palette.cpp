#include "core/atari/palette.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace flagday::atari {
namespace {

constexpr std::array<double, 16> lumaSteps{0,    .049, .098, .150, .202, .262, .324, .386,
                                           .431, .500, .575, .650, .725, .810, .899, 1};

struct ChromaOffset {
    double red = 0;
    double green = 0;
    double blue = 0;
};

double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

ChromaOffset ntscChroma(std::size_t hue) {
    if (hue == 0) {
        return {};
    }
    const double angle = radians(303 + 26.8 * static_cast<double>(hue - 1));
    const double i = .175 * std::cos(angle);
    const double q = .175 * std::sin(angle);
    return {.9563 * i + .6210 * q, -.2721 * i - .6474 * q, -1.1070 * i + 1.7046 * q};
}

ChromaOffset palChroma(std::size_t hue) {
    if (hue == 0) {
        return {};
    }
    constexpr std::array degrees{133.6, 110.4, 99.6,  69.6,  46.4,  23.2,  336.8, 313.6,
                                 290.4, 260.4, 226.4, 203.2, 180.0, 156.8, 133.6};
    constexpr std::array amplitudes{.179, .179, .175, .169, .169, .169, .169, .169,
                                    .169, .175, .179, .179, .179, .179, .179};
    const double u = amplitudes[hue - 1] * std::cos(radians(degrees[hue - 1]));
    const double v = amplitudes[hue - 1] * std::sin(radians(degrees[hue - 1]));
    return {1.13983 * v, -.39465 * u - .58060 * v, 2.03211 * u};
}

std::uint32_t toSrgb(double signal) {
    constexpr double tubeGamma = 2.35;
    const double light = std::pow(std::max(signal, 0.0), tubeGamma);
    const double encoded =
        light <= .0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - .055;
    return static_cast<std::uint32_t>(std::min(encoded * 255, 255.0));
}

template <class ChromaOf> Palette makePalette(ChromaOf chromaOf) {
    Palette colours{};
    for (std::size_t code = 0; code < colours.size(); ++code) {
        const ChromaOffset chroma = chromaOf(code / 16);
        const double luma = (16 + 219 * lumaSteps[code % 16]) / 255;
        colours[code] = 0xFF000000U | toSrgb(luma + chroma.red) << 16U |
                        toSrgb(luma + chroma.green) << 8U | toSrgb(luma + chroma.blue);
    }
    return colours;
}

} // namespace

const Palette& palette(Tv tv) {
    static const Palette pal = makePalette(palChroma);
    static const Palette ntsc = makePalette(ntscChroma);
    return tv == Tv::Pal ? pal : ntsc;
}

const BlendedPalettes& palBlends() {
    static const BlendedPalettes blends = [] {
        BlendedPalettes palettes{};
        for (std::size_t hueAbove = 0; hueAbove < palettes.size(); ++hueAbove) {
            const ChromaOffset above = palChroma(hueAbove);
            palettes[hueAbove] = makePalette([&](std::size_t hue) {
                const ChromaOffset own = palChroma(hue);
                return ChromaOffset{(own.red + above.red) / 2, (own.green + above.green) / 2,
                                    (own.blue + above.blue) / 2};
            });
        }
        return palettes;
    }();
    return blends;
}

} // namespace flagday::atari
