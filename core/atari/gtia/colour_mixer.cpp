#include "core/atari/gtia/colour_mixer.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace flagday::atari {
namespace {

/// A set of layers. Each bit's number is that of the layer's colour register.
using LayerSet = unsigned;

namespace layer {
constexpr LayerSet p0 = 0x01;
constexpr LayerSet p1 = 0x02;
constexpr LayerSet p2 = 0x04;
constexpr LayerSet p3 = 0x08;
constexpr LayerSet pf0 = 0x10;
constexpr LayerSet pf1 = 0x20;
constexpr LayerSet pf2 = 0x40;
constexpr LayerSet pf3 = 0x80;
constexpr LayerSet players = p0 | p1 | p2 | p3;
} // namespace layer

constexpr std::size_t colpf0 = 4;
constexpr std::size_t colpf1 = 5;
constexpr std::size_t colpf2 = 6;
constexpr std::size_t colbk = 8;

constexpr std::uint8_t priorFifthPlayer = 0x10;
constexpr std::uint8_t priorMulticolour = 0x20;

/// PRIOR's top two bits. The last three are BASIC's modes 9, 10 and 11.
enum class GtiaMode : std::uint8_t { Normal, Luminances, NineColours, Hues };

using PixelPair = std::array<std::uint8_t, 2>;

LayerSet shownLayers(LayerSet present, std::uint8_t prior) {
    using namespace layer;
    const auto has = [&](LayerSet layers) { return (present & layers) != 0; };
    const auto when = [](bool condition, LayerSet layers) { return condition ? layers : 0; };
    const bool r0 = (prior & 1) != 0;
    const bool r1 = (prior & 2) != 0;
    const bool r2 = (prior & 4) != 0;
    const bool r3 = (prior & 8) != 0;
    const bool p01 = has(p0 | p1);
    const bool p23 = has(p2 | p3);
    const bool pf01 = has(pf0 | pf1);
    const bool pf23 = has(pf2 | pf3);

    const LayerSet hidden =
        when((pf01 && (r2 || r3)) || (pf23 && r2), p0 | p1) |
        when(p01 || (pf23 && (r1 || r2)) || (pf01 && !r0), p2 | p3) |
        when((p23 && r0) || (p01 && (r0 || r1)), pf0 | pf1) |
        when((p23 && (r0 || r3)) || (p01 && !r2), pf2 | pf3) |
        when((prior & priorMulticolour) == 0, when(has(p0), p1) | when(has(p2), p3));
    const LayerSet shown = present & ~hidden;
    return shown & ~when((shown & pf3) != 0, pf0 | pf1 | pf2);
}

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

LayerSet objectLayers(std::uint8_t objects, std::uint8_t prior) {
    const LayerSet missiles = objects >> 4;
    const bool fifthPlayer = (prior & priorFifthPlayer) != 0 && missiles != 0;
    return (objects & layer::players) | (fifthPlayer ? layer::pf3 : missiles);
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

void paintPlayfield(const ColourMixer& mixer, int begin, int end, const SignalLine& playfield,
                    Frame::Row row) {
    std::array<PixelPair, sig::count> pixels{};
    pixels[sig::background].fill(mixer.colours[colbk]);
    for (std::uint8_t index = 0; index < 4; ++index) {
        pixels[sig::pf0 + index].fill(mixer.colours[colpf0 + index]);
        pixels[sig::hiRes + index] = pixelsOf(mixer, sig::hiRes + index, mixer.colours[colpf2]);
    }
    for (int clock = begin; clock < end; ++clock) {
        putPixels(row, clock, pixels[playfield[clock]]);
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
            objectLayers(objects.present[clock], mixer.prior) | playfieldLayer(playfield[clock]);
        if (present != mixed) {
            mixed = present;
            colour = mixLayers(mixer, present);
        }
        putPixels(row, clock, pixelsOf(mixer, playfield[clock], colour));
    }
}

/// The four-bit pixel that an even clock and the one after it make together.
int nibbleAt(const SignalLine& playfield, int clock) {
    return (playfield[clock & ~1] & 3) << 2 | (playfield[clock | 1] & 3);
}

std::uint8_t gtiaModeColour(const ColourMixer& mixer, GtiaMode mode, const SignalLine& playfield,
                            int clock, LayerSet objects) {
    if (mode == GtiaMode::NineColours) {
        const int value = nibbleAt(playfield, clock - 1);
        const bool isBackground = value >= 8 && value < 12;
        return mixLayers(mixer, objects | (isBackground ? 0 : 1U << value % 8));
    }
    const std::uint8_t colour = mixLayers(mixer, objects);
    if ((objects & layer::players) != 0) {
        return colour;
    }
    const int value = nibbleAt(playfield, clock);
    if (mode == GtiaMode::Luminances) {
        return colour | value;
    }
    return value == 0 ? colour & 0xF0 : colour | value << 4;
}

} // namespace

void ColourMixer::paint(int begin, int end, const SignalLine& playfield, const ObjectLine& objects,
                        Frame::Row row) const {
    const auto mode = static_cast<GtiaMode>(prior >> 6);
    if (mode == GtiaMode::Normal) {
        paintPlayfield(*this, begin, end, playfield, row);
        paintObjects(*this, begin, end, playfield, objects, row);
        return;
    }
    for (int clock = begin; clock < end; ++clock) {
        const std::uint8_t colour = gtiaModeColour(*this, mode, playfield, clock,
                                                   objectLayers(objects.present[clock], prior));
        putPixels(row, clock, {colour, colour});
    }
}

} // namespace flagday::atari
