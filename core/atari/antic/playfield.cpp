#include "core/atari/antic/playfield.h"

#include "core/atari/frame.h"

#include <algorithm>
#include <cstring>

namespace flagday::atari {
namespace {

/// The signals for every byte of a mode whose bytes are `Clocks` wide.
template <std::size_t Clocks, std::size_t Colours>
constexpr auto expansion(std::array<std::uint8_t, Colours> signalOfPixel) {
    constexpr std::size_t bitsPerPixel = Colours / 2;
    constexpr std::size_t clocksPerPixel = Clocks * bitsPerPixel / 8;
    std::array<std::array<std::uint8_t, Clocks>, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte) {
        for (std::size_t clock = 0; clock < Clocks; ++clock) {
            const std::size_t shift = 8 - bitsPerPixel * (clock / clocksPerPixel + 1);
            table[byte][clock] = signalOfPixel[(byte >> shift) % Colours];
        }
    }
    return table;
}

template <std::size_t Clocks> constexpr auto twoColours(std::uint8_t set = sig::pf0) {
    return expansion<Clocks, 2>({sig::background, set});
}

template <std::size_t Clocks> constexpr auto fourColours(std::uint8_t last = sig::pf2) {
    return expansion<Clocks, 4>({sig::background, sig::pf0, sig::pf1, last});
}

constexpr auto hiResBytes =
    expansion<4, 4>({sig::hiRes, sig::hiRes + 1, sig::hiRes + 2, sig::hiRes + 3});
/// By the top bit of a character's name.
constexpr std::array fourColourBytes{fourColours<4>(), fourColours<4>(sig::pf3)};
/// By the top two bits of a character's name.
constexpr std::array twoColourBytes{twoColours<8>(), twoColours<8>(sig::pf1),
                                    twoColours<8>(sig::pf2), twoColours<8>(sig::pf3)};
constexpr auto mode8Bytes = fourColours<16>();
constexpr auto mode9Bytes = twoColours<16>();
constexpr auto modeABytes = fourColours<8>();

constexpr std::uint8_t chactlBlank = 0x01;
constexpr std::uint8_t chactlInvert = 0x02;
constexpr std::uint8_t chactlFlip = 0x04;

/// Modes 2 and 3 can hide a glyph's line, to make descenders, and can blank or invert it.
std::uint8_t hiResGlyph(std::uint8_t glyph, std::uint8_t name, int mode,
                        const Playfield::Source& source) {
    const bool descends = (name & 0x60) == 0x60;
    const bool hidden = descends ? mode == 3 && source.rowCounter < 2
                                 : source.rowCounter == 8 || source.rowCounter == 9;
    const std::uint8_t effects = name >= 0x80 ? source.chactl : 0;
    const std::uint8_t shown = hidden || (effects & chactlBlank) != 0 ? 0 : glyph;
    return (effects & chactlInvert) != 0 ? ~shown : shown;
}

/// How many of a line's fetches, the first being on `start`, come before `cycle`.
int fetchesBefore(int cycle, int start, const LinePlan& plan) {
    const int step = plan.instruction.fetchStep();
    return std::clamp((cycle - start + step - 1) >> std::countr_zero<unsigned>(step), 0,
                      plan.bytes);
}

} // namespace

template <class Decode> void Playfield::decode(int end, const LinePlan& plan, Decode signalsOf) {
    constexpr std::size_t clocks = sizeof(signalsOf(0));
    std::uint8_t* const out = &signals_.at[plan.dataClock];
#pragma GCC unroll 4
    for (int index = decoded_; index < end; ++index) {
        std::memcpy(out + index * clocks, signalsOf(lineBuffer_[index]).data(), clocks);
    }
    decoded_ = end;
}

void Playfield::decodeText(int end, const LinePlan& plan, const Source& source, const Ram& ram) {
    const int mode = plan.instruction.mode();
    const int counted = mode == 5 || mode == 7 ? source.rowCounter / 2 : source.rowCounter % 8;
    const int glyphLine = (source.chactl & chactlFlip) != 0 ? 7 - counted : counted;
    const int characterSet = (source.chbase & (mode >= 6 ? 0xFE : 0xFC)) << 8;
    const std::uint8_t* const glyphs = &ram[characterSet + glyphLine];
    if (mode >= 6) {
        decode(end, plan,
               [=](int name) { return twoColourBytes[name / 64][glyphs[name % 64 * 8]]; });
    } else if (mode >= 4) {
        decode(end, plan,
               [=](int name) { return fourColourBytes[name / 128][glyphs[name % 128 * 8]]; });
    } else {
        decode(end, plan, [=](int name) {
            return hiResBytes[hiResGlyph(glyphs[name % 128 * 8], name, mode, source)];
        });
    }
}

void Playfield::decodeMap(int end, const LinePlan& plan) {
    const auto through = [&](const auto& table) {
        decode(end, plan, [&](int byte) { return table[byte]; });
    };
    switch (plan.instruction.mode()) {
    case 0x8: through(mode8Bytes); break;
    case 0x9: through(mode9Bytes); break;
    case 0xA: through(modeABytes); break;
    case 0xB:
    case 0xC: through(twoColourBytes[0]); break;
    case 0xD:
    case 0xE: through(fourColourBytes[0]); break;
    default: through(hiResBytes);
    }
}

void Playfield::fetchBefore(int cycle, const LinePlan& plan, const Source& source, const Ram& ram) {
    if (plan.readsScreen) {
        const int end = fetchesBefore(cycle, plan.screenStartCycle(), plan);
        while (buffered_ < end) {
            const int address = screenAddressAfter(source.screenAddress, buffered_);
            const int count = std::min(end - buffered_, screenBlock - address % screenBlock);
            std::copy_n(&ram[address], count, &lineBuffer_[buffered_]);
            buffered_ += count;
        }
    }
    const bool isText = plan.instruction.isText();
    const int delay = isText ? LinePlan::glyphDelay : LinePlan::mapDelay;
    const int end = fetchesBefore(cycle, plan.startCycle + delay, plan);
    if (end <= decoded_) {
        return;
    }
    if (isText) {
        decodeText(end, plan, source, ram);
    } else {
        decodeMap(end, plan);
    }
}

const SignalLine& Playfield::finishLine(const LinePlan& plan, const Source& source,
                                        const Ram& ram) {
    using enum SignalLine::Kind;
    if (plan.bytes == 0) {
        return blankLine;
    }
    // A wide, scrolled line's last fetch is later than the line's last cycle.
    fetchBefore(2 * cyclesPerLine, plan, source, ram);
    buffered_ = 0;
    decoded_ = 0;
    const auto fill = [&](int begin, int end, std::uint8_t signal) {
        std::fill(signals_.at.begin() + begin, signals_.at.begin() + std::max(begin, end), signal);
    };
    fill(0, plan.windowBegin, sig::background);
    fill(plan.windowBegin, plan.dataClock,
         plan.instruction.isHiRes() ? sig::hiRes : sig::background);
    fill(plan.windowEnd, Frame::endClock, sig::background);
    signals_.kind = plan.instruction.isHiRes() ? HiRes : Colour;
    return signals_;
}

} // namespace flagday::atari
