#include "core/atari/gtia/colour_mixer.h"

#include "core/atari/gtia/priority.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace flagday::atari {
namespace {

constexpr std::size_t colpf0 = 4;
constexpr std::size_t colpf1 = 5;
constexpr std::size_t colpf2 = 6;
constexpr std::size_t colpf3 = 7;
constexpr std::size_t colbk = 8;

/// PRIOR's top two bits. The last three are BASIC's modes 9, 10 and 11.
enum class GtiaMode : std::uint8_t { Normal, Luminances, NineColours, Hues };

using PixelPair = std::array<std::uint8_t, 2>;

std::uint8_t mixLayers(const ColourMixer& mixer, LayerSet present) {
    if (present == 0) {
        return mixer.colours[colbk];
    }
    std::uint8_t colour = 0;
    for (LayerSet shown = shownLayers(present, mixer.prior); shown != 0; shown &= shown - 1) {
        colour |= mixer.colours[std::countr_zero(shown)];
    }
    return colour;
}

LayerSet playfieldLayer(std::uint8_t signal) {
    if (signal >= sig::hiRes) {
        return layer::pf2;
    }
    return signal == sig::background ? 0 : layer::pf0 << (signal - sig::pf0);
}

/// A lit hi-res pixel keeps the hue of whatever won, and takes COLPF1's luminance.
PixelPair pixelsOf(const ColourMixer& mixer, std::uint8_t signal, std::uint8_t colour) {
    if (signal < sig::hiRes) {
        return {colour, colour};
    }
    const std::uint8_t lit = (colour & 0xF0) | (mixer.colours[colpf1] & 0x0F);
    return {(signal & sig::leftLit) != 0 ? lit : colour,
            (signal & sig::rightLit) != 0 ? lit : colour};
}

void putPixels(Frame::Row row, int clock, PixelPair pixels) {
    std::memcpy(&row[2 * (clock - Frame::firstClock)], pixels.data(), pixels.size());
}

/// Sixteen colour clocks, worked on side by side. A comparison gives all ones where it holds.
using Lanes [[gnu::vector_size(16)]] = std::int8_t;
constexpr int laneCount = sizeof(Lanes);

Lanes allLanes(int value) {
    return Lanes{} + static_cast<std::int8_t>(value);
}

/// `pixelsOfLanes` turns signals into the colours of their left and of their right pixels.
template <class PixelsOfLanes>
void paintLanes(int begin, int end, const SignalLine& playfield, Frame::Row row,
                PixelsOfLanes pixelsOfLanes) {
    for (int clock = begin; clock < end; clock += laneCount) {
        Lanes in;
        std::memcpy(&in, &playfield.at[clock], sizeof in);
        const auto [left, right] = pixelsOfLanes(in);
        const Lanes first = __builtin_shufflevector(left, right, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20,
                                                    5, 21, 6, 22, 7, 23);
        const Lanes second = __builtin_shufflevector(left, right, 8, 24, 9, 25, 10, 26, 11, 27, 12,
                                                     28, 13, 29, 14, 30, 15, 31);
        const auto rest = row.subspan(2 * (clock - Frame::firstClock));
        if (rest.size() < 2 * sizeof(Lanes)) {
            std::memcpy(rest.data(), std::array{first, second}.data(), rest.size());
            return;
        }
        std::memcpy(rest.data(), &first, sizeof first);
        std::memcpy(&rest[sizeof first], &second, sizeof second);
    }
}

void paintPlayfield(const ColourMixer& mixer, int begin, int end, const SignalLine& playfield,
                    Frame::Row row) {
    // Each lane starts as the background, and an XOR turns it into the colour that it needs.
    const ColourRegisters& colours = mixer.colours;
    const Lanes background = allLanes(colours[colbk]);
    const auto changeTo = [&](std::size_t colour) {
        return allLanes(colours[colour]) ^ background;
    };
    switch (playfield.kind) {
    case SignalLine::Kind::Blank:
        std::ranges::fill(row.subspan(2 * (begin - Frame::firstClock), 2 * (end - begin)),
                          colours[colbk]);
        break;
    case SignalLine::Kind::Colour: {
        const std::array toPf{changeTo(colpf0), changeTo(colpf1), changeTo(colpf2),
                              changeTo(colpf3)};
        paintLanes(begin, end, playfield, row, [&](Lanes in) {
            const Lanes colour = background ^ ((in == sig::pf0) & toPf[0]) ^
                                 ((in == sig::pf1) & toPf[1]) ^ ((in == sig::pf2) & toPf[2]) ^
                                 ((in == sig::pf3) & toPf[3]);
            return std::pair(colour, colour);
        });
        break;
    }
    case SignalLine::Kind::HiRes: {
        const Lanes toUnlit = changeTo(colpf2);
        const Lanes toLit = allLanes((colours[colpf1] ^ colours[colpf2]) & 0x0F);
        paintLanes(begin, end, playfield, row, [&](Lanes in) {
            const Lanes unlit = background ^ ((in != sig::background) & toUnlit);
            return std::pair(unlit ^ (((in & sig::leftLit) != 0) & toLit),
                             unlit ^ (((in & sig::rightLit) != 0) & toLit));
        });
    }
    }
}

void paintObjects(const ColourMixer& mixer, int begin, int end, const SignalLine& playfield,
                  const ObjectLine& objects, Frame::Row row) {
    // Neighbouring clocks mostly have the same layers.
    LayerSet mixed = 0;
    std::uint8_t colour = 0;
    for (int clock = std::max(begin, objects.begin); clock < std::min(end, objects.end); ++clock) {
        if (objects.present[clock] == 0) {
            continue;
        }
        const LayerSet present =
            objectLayers(objects.present[clock], mixer.prior) | playfieldLayer(playfield.at[clock]);
        if (present != mixed) {
            mixed = present;
            colour = mixLayers(mixer, present);
        }
        putPixels(row, clock, pixelsOf(mixer, playfield.at[clock], colour));
    }
}

/// The four-bit pixel that an even clock and the one after it make together.
int nibbleAt(const SignalLine& playfield, int clock) {
    return (playfield.at[clock & ~1] & 3) << 2 | (playfield.at[clock | 1] & 3);
}

std::uint8_t gtiaModeColour(const ColourMixer& mixer, GtiaMode mode, int value, LayerSet objects) {
    if (mode == GtiaMode::NineColours) {
        const bool isBackground = value >= 8 && value < 12;
        return mixLayers(mixer, objects | (isBackground ? 0 : 1U << value % 8));
    }
    const std::uint8_t colour = mixLayers(mixer, objects);
    if ((objects & layer::players) != 0) {
        return colour;
    }
    if (mode == GtiaMode::Luminances) {
        return colour | value;
    }
    return value == 0 ? colour & 0xF0 : colour | value << 4;
}

void paintGtiaMode(const ColourMixer& mixer, GtiaMode mode, int begin, int end,
                   const SignalLine& playfield, const ObjectLine& objects, Frame::Row row) {
    std::array<std::uint8_t, 16> uncovered{};
    for (std::size_t value = 0; value < uncovered.size(); ++value) {
        uncovered[value] = gtiaModeColour(mixer, mode, static_cast<int>(value), 0);
    }
    const int lag = mode == GtiaMode::NineColours ? 1 : 0;
    for (int clock = begin; clock < end; ++clock) {
        const std::uint8_t colour = uncovered[nibbleAt(playfield, clock - lag)];
        putPixels(row, clock, {colour, colour});
    }
    for (int clock = std::max(begin, objects.begin); clock < std::min(end, objects.end); ++clock) {
        if (const std::uint8_t present = objects.present[clock]; present != 0) {
            const std::uint8_t colour = gtiaModeColour(
                mixer, mode, nibbleAt(playfield, clock - lag), objectLayers(present, mixer.prior));
            putPixels(row, clock, {colour, colour});
        }
    }
}

} // namespace

void ColourMixer::paint(int begin, int end, const SignalLine& playfield, const ObjectLine& objects,
                        Frame::Row row) const {
    const auto mode = static_cast<GtiaMode>(prior >> 6);
    if (mode == GtiaMode::Normal) {
        paintPlayfield(*this, begin, end, playfield, row);
        paintObjects(*this, begin, end, playfield, objects, row);
    } else {
        paintGtiaMode(*this, mode, begin, end, playfield, objects, row);
    }
}

} // namespace flagday::atari
