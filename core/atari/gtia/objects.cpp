#include "core/atari/gtia/objects.h"

#include "core/atari/frame.h"
#include "core/atari/gtia/lanes.h"
#include "core/atari/registers.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace flagday::atari {
namespace {

/// A pattern's first eight clocks, a byte each, at 1, 2 and 4 clocks a bit.
constexpr auto firstClocks = [] {
    std::array<std::array<std::uint64_t, 256>, 3> table{};
    for (std::size_t size = 0; size < table.size(); ++size) {
        for (std::size_t pattern = 0; pattern < table[size].size(); ++pattern) {
            std::array<std::uint8_t, 8> clocks{};
            for (std::size_t clock = 0; clock < clocks.size(); ++clock) {
                clocks[clock] = pattern >> (7 - (clock >> size)) & 1;
            }
            table[size][pattern] = std::bit_cast<std::uint64_t>(clocks);
        }
    }
    return table;
}();

} // namespace

void ObjectRegisters::set(std::uint16_t address, std::uint8_t value) {
    if (address < reg::Sizep0) {
        positions[address - reg::Hposp0] = value;
    } else if (address < reg::Sizem) {
        sizes[address - reg::Sizep0] = value & 3;
    } else if (address == reg::Sizem) {
        for (std::size_t missile = 0; missile < 4; ++missile) {
            sizes[firstMissile + missile] = value >> 2 * missile & 3;
        }
    } else if (address < reg::Grafm) {
        patterns[address - reg::Grafp0] = value;
    } else {
        setMissiles(value, 0);
    }
}

void ObjectRegisters::setMissiles(std::uint8_t grafm, std::uint8_t skipped) {
#pragma GCC unroll 4
    for (std::size_t missile = 0; missile < 4; ++missile) {
        if ((skipped >> missile & 1) == 0) {
            patterns[firstMissile + missile] = (grafm >> 2 * missile & 3) << 6;
        }
    }
}

/// `skipped` has VDELAY's layout: missiles in bits 0-3, players in bits 4-7.
void ObjectRegisters::load(const ObjectData& data, std::uint8_t gractl, std::uint8_t skipped) {
    constexpr std::uint8_t gractlMissiles = 0x01;
    constexpr std::uint8_t gractlPlayers = 0x02;
    if (data.hasMissiles && (gractl & gractlMissiles) != 0) {
        setMissiles(data.missiles, skipped);
    }
    if (data.hasPlayers && (gractl & gractlPlayers) != 0) {
#pragma GCC unroll 4
        for (std::size_t player = 0; player < data.players.size(); ++player) {
            if ((skipped >> (4 + player) & 1) == 0) {
                patterns[player] = data.players[player];
            }
        }
    }
}

void Objects::shiftOut(std::size_t object, int begin, int end) {
    std::uint8_t bits = shifters_[object];
    if (bits == 0 || begin >= end) {
        return;
    }
    const int phaseMask = registers.clocksPerBit(object) - 1;
    int phase = phases_[object];
    int clock = begin;
    for (; clock < end && bits != 0; ++clock) {
        line_.present[clock] |= (bits >> 7) << object;
        phase = (phase + 1) & phaseMask;
        bits <<= phase == 0 ? 1 : 0;
    }
    shifters_[object] = bits;
    phases_[object] = phase;
    line_.begin = std::min(line_.begin, begin);
    line_.end = std::max(line_.end, clock);
}

/// What `shiftOut` would do to a pattern that nothing disturbs, but eight clocks at a time.
void Objects::putWhole(std::size_t object) {
    const int width = registers.clocksPerBit(object);
    int clock = registers.positions[object];
    line_.begin = std::min(line_.begin, clock);
    for (std::uint8_t bits = registers.patterns[object]; bits != 0; clock += 8) {
        std::uint64_t clocks = 0;
        std::memcpy(&clocks, &line_.present[clock], sizeof clocks);
        clocks |= firstClocks[width / 2][bits] << object;
        std::memcpy(&line_.present[clock], &clocks, sizeof clocks);
        bits = bits << (8 >> width / 2);
    }
    line_.end = std::max(line_.end, clock);
}

void Objects::advanceTo(int clock) {
    const int begin = clock_;
    clock_ = std::max(clock, begin);
    if ((std::bit_cast<std::uint64_t>(registers.patterns) |
         std::bit_cast<std::uint64_t>(shifters_)) == 0) {
        return;
    }
    // All eight are looked at together, since in most stretches none has anything to show.
    using Eight [[gnu::vector_size(8)]] = std::uint8_t;
    const auto inStretch =
        std::bit_cast<Eight>(registers.positions) - static_cast<std::uint8_t>(begin) <
        static_cast<std::uint8_t>(clock_ - begin);
    const auto busy = (inStretch & (std::bit_cast<Eight>(registers.patterns) != 0)) |
                      (std::bit_cast<Eight>(shifters_) != 0);
    for (auto left = std::bit_cast<std::uint64_t>(busy) & 0x0101010101010101U; left != 0;
         left &= left - 1) {
        const std::size_t object = std::countr_zero(left) / 8;
        const int position = registers.positions[object];
        if (position < begin || position >= clock) {
            shiftOut(object, begin, clock);
            continue;
        }
        if (shifters_[object] == 0 &&
            (clock == Frame::endClock || position + 8 * registers.clocksPerBit(object) <= clock)) {
            putWhole(object);
            continue;
        }
        shiftOut(object, begin, position);
        // An object that is started again before it has ended keeps the bits still to come.
        shifters_[object] |= registers.patterns[object];
        phases_[object] = 0;
        shiftOut(object, position, clock);
    }
}

void Objects::clearLine() {
    if (line_.begin < line_.end) {
// A compiler clears this much with a string instruction, which is slow to start.
#pragma GCC unroll 16
        for (std::size_t clock = 0; clock < line_.present.size(); clock += laneCount) {
            constexpr Lanes none{};
            std::memcpy(&line_.present[clock], &none, sizeof none);
        }
        line_.begin = ObjectLine().begin;
        line_.end = 0;
    }
    shifters_ = {};
    clock_ = 0;
}

} // namespace flagday::atari
