#include "core/atari/gtia/colour_mixer.h"

#include <algorithm>
#include <bit>

namespace flagday::atari {
namespace {

constexpr std::size_t colpm0 = 0;
constexpr std::size_t colpf0 = 4;
constexpr std::size_t colpf1 = 5;
constexpr std::size_t colpf2 = 6;
constexpr std::size_t colpf3 = 7;
constexpr std::size_t colbk = 8;

/// PRIOR's top two bits. The last three are BASIC's modes 9, 10 and 11.
enum class GtiaMode : std::uint8_t { Normal, Luminances, NineColours, Hues };

/// The colours of each clock's left pixel and of its right one.
using PixelLanes = std::pair<Lanes, Lanes>;

template <class PixelsAt> void paintLanes(int begin, int end, Frame::Row row, PixelsAt pixelsAt) {
    for (int clock = begin; clock < end; clock += laneCount) {
        const auto [left, right] = pixelsAt(clock);
        const Lanes first = __builtin_shufflevector(left, right, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20,
                                                    5, 21, 6, 22, 7, 23);
        const Lanes second = __builtin_shufflevector(left, right, 8, 24, 9, 25, 10, 26, 11, 27, 12,
                                                     28, 13, 29, 14, 30, 15, 31);
        const auto rest = row.subspan(2 * (clock - Frame::firstClock));
        if (rest.size() >= 2 * sizeof(Lanes)) {
            std::memcpy(rest.data(), &first, sizeof first);
            std::memcpy(&rest[sizeof first], &second, sizeof second);
        } else if (rest.size() == sizeof(Lanes)) {
            std::memcpy(rest.data(), &first, sizeof first);
        } else {
            std::memcpy(rest.data(), std::array{first, second}.data(), rest.size());
        }
    }
}

/// The four-bit pixels of the GTIA modes, which an even clock makes with the one after it.
Lanes nibblesAt(const SignalLine& playfield, int clock) {
    static_assert(std::endian::native == std::endian::little);
    using Pairs [[gnu::vector_size(sizeof(Lanes))]] = std::uint16_t;
    const auto from = [&](int even) {
        const auto pairs = std::bit_cast<Pairs>(lanesAt(playfield.at[even])) & 0x0303;
        return (pairs * 0x0401) >> 8 & 0x0F;
    };
    if (clock % 2 == 0) {
        return std::bit_cast<Lanes>(from(clock) * 0x0101);
    }
    return std::bit_cast<Lanes>(from(clock - 1) | from(clock + 1) << 8);
}

class Painter {
public:
    Painter(const std::array<Lanes, 9>& colours, const Priority& priority, int begin, int end,
            const ObjectLine& objects, Frame::Row row)
        : colours_(colours), priority_(priority), begin_(begin), end_(end), objects_(objects),
          row_(row) {}

    void paintBlank() const {
        const Lanes background = colour(colbk);
        paint([&](int) { return PixelLanes(background, background); },
              [&](int, const auto& mixedWith) {
                  const Lanes mixed = mixedWith({});
                  return PixelLanes(mixed, mixed);
              });
    }

    void paintColours(const SignalLine& playfield) const {
        const auto layersAt = [&](int clock) {
            const Lanes in = lanesAt(playfield.at[clock]);
            return LayerLanes{.pf0 = in == sig::pf0,
                              .pf1 = in == sig::pf1,
                              .pf2 = in == sig::pf2,
                              .pf3 = in == sig::pf3};
        };
        const Lanes background = colour(colbk);
        const std::array toPf{changeTo(colpf0), changeTo(colpf1), changeTo(colpf2),
                              changeTo(colpf3)};
        paint(
            [&](int clock) {
                const LayerLanes in = layersAt(clock);
                const Lanes alone = background ^ (in.pf0 & toPf[0]) ^ (in.pf1 & toPf[1]) ^
                                    (in.pf2 & toPf[2]) ^ (in.pf3 & toPf[3]);
                return PixelLanes(alone, alone);
            },
            [&](int clock, const auto& mixedWith) {
                const Lanes mixed = mixedWith(layersAt(clock));
                return PixelLanes(mixed, mixed);
            });
    }

    /// A lit pixel keeps the hue of whatever won, and takes COLPF1's luminance.
    void paintHiRes(const SignalLine& playfield) const {
        const Lanes background = colour(colbk);
        const Lanes toPaper = changeTo(colpf2);
        const Lanes ink = colour(colpf1);
        const auto lit = [&](Lanes in, Lanes unlit) {
            const Lanes toLit = (ink ^ unlit) & 0x0F;
            return PixelLanes(unlit ^ (hasBits(in, sig::leftLit) & toLit),
                              unlit ^ (hasBits(in, sig::rightLit) & toLit));
        };
        paint(
            [&](int clock) {
                const Lanes in = lanesAt(playfield.at[clock]);
                return lit(in, background ^ ((in != sig::background) & toPaper));
            },
            [&](int clock, const auto& mixedWith) {
                const Lanes in = lanesAt(playfield.at[clock]);
                return lit(in, mixedWith({.pf2 = in != sig::background}));
            });
    }

    /// Modes 9 and 11, where players cover the playfield whatever PRIOR says.
    template <GtiaMode Mode> void paintShades(const SignalLine& playfield) const {
        const auto shaded = [&](int clock, Lanes base) {
            const Lanes value = nibblesAt(playfield, clock);
            return Mode == GtiaMode::Luminances ? base | value
                                                : (base & ~((value == 0) & 0x0F)) | value << 4;
        };
        const Lanes background = colour(colbk);
        paint(
            [&](int clock) {
                const Lanes alone = shaded(clock, background);
                return PixelLanes(alone, alone);
            },
            [&](int clock, const auto& mixedWith) {
                const LayerLanes in = priority_.withObjects({}, lanesAt(objects_.present[clock]));
                const Lanes covered = in.p0 | in.p1 | in.p2 | in.p3;
                const Lanes base = mixedWith({});
                const Lanes mixed = (base & covered) | (shaded(clock, base) & ~covered);
                return PixelLanes(mixed, mixed);
            });
    }

    /// Mode 10, where a pixel names a layer, and comes a clock late.
    void paintNineColours(const SignalLine& playfield) const {
        const auto layersAt = [&](int clock) {
            const Lanes value = nibblesAt(playfield, clock - 1);
            const Lanes low = value & 7;
            return LayerLanes{value == 0, value == 1, value == 2, value == 3,
                              low == 4,   low == 5,   low == 6,   low == 7};
        };
        const LayerLanes colours = layerColours();
        const Lanes background = colour(colbk);
        paint(
            [&](int clock) {
                const LayerLanes in = layersAt(clock);
                const Lanes alone = coloured(in, colours) | (background & ~anyOf(in));
                return PixelLanes(alone, alone);
            },
            [&](int clock, const auto& mixedWith) {
                const Lanes mixed = mixedWith(layersAt(clock));
                return PixelLanes(mixed, mixed);
            });
    }

private:
    Lanes colour(std::size_t index) const { return colours_[index]; }
    /// A lane starts as the background, and an XOR with this turns it into that colour.
    Lanes changeTo(std::size_t index) const { return colours_[index] ^ colours_[colbk]; }

    LayerLanes layerColours() const {
        return {colour(colpm0), colour(colpm0 + 1), colour(colpm0 + 2), colour(colpm0 + 3),
                colour(colpf0), colour(colpf1),     colour(colpf2),     colour(colpf3)};
    }

    static Lanes anyOf(const LayerLanes& in) {
        return in.p0 | in.p1 | in.p2 | in.p3 | in.pf0 | in.pf1 | in.pf2 | in.pf3;
    }

    static Lanes coloured(const LayerLanes& in, const LayerLanes& colours) {
        return anyOf({in.p0 & colours.p0, in.p1 & colours.p1, in.p2 & colours.p2,
                      in.p3 & colours.p3, in.pf0 & colours.pf0, in.pf1 & colours.pf1,
                      in.pf2 & colours.pf2, in.pf3 & colours.pf3});
    }

    /// Only where there are objects is priority worked out: `covered` is handed a function from
    /// the playfield's layers to the colours that win.
    template <class Alone, class Covered>
    [[gnu::flatten]] void paint(Alone alone, Covered covered) const {
        if (objects_.begin >= end_ || objects_.end <= begin_) {
            paintLanes(begin_, end_, row_, alone);
            return;
        }
        paintLanes(begin_, end_, row_, [&](int clock) {
            const Lanes objects = lanesAt(objects_.present[clock]);
            if (const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(objects);
                (halves[0] | halves[1]) == 0) {
                return alone(clock);
            }
            return covered(clock, [&](const LayerLanes& playfield) {
                const LayerLanes present = priority_.withObjects(playfield, objects);
                return coloured(priority_.shown(present), layerColours()) |
                       (colour(colbk) & ~anyOf(present));
            });
        });
    }

    const std::array<Lanes, 9>& colours_;
    const Priority& priority_;
    int begin_;
    int end_;
    const ObjectLine& objects_;
    Frame::Row row_;
};

} // namespace

void ColourMixer::paint(int begin, int end, const SignalLine& playfield, const ObjectLine& objects,
                        Frame::Row row) const {
    const Painter painter(colourLanes_, priority_, begin, end, objects, row);
    const auto mode = static_cast<GtiaMode>(prior_ >> 6);
    if (mode == GtiaMode::NineColours) {
        painter.paintNineColours(playfield);
    } else if (mode == GtiaMode::Luminances) {
        painter.paintShades<GtiaMode::Luminances>(playfield);
    } else if (mode == GtiaMode::Hues) {
        painter.paintShades<GtiaMode::Hues>(playfield);
    } else if (playfield.kind == SignalLine::Kind::Colour) {
        painter.paintColours(playfield);
    } else if (playfield.kind == SignalLine::Kind::HiRes) {
        painter.paintHiRes(playfield);
    } else {
        painter.paintBlank();
    }
}

} // namespace flagday::atari
