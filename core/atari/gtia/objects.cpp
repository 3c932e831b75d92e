#include "core/atari/gtia/objects.h"

#include "core/atari/registers.h"

#include <algorithm>
#include <bit>

namespace flagday::atari {

void Objects::set(std::uint16_t address, std::uint8_t value) {
    if (address < reg::Sizep0) {
        positions_[address - reg::Hposp0] = value;
    } else if (address < reg::Sizem) {
        sizes_[address - reg::Sizep0] = value & 3;
    } else if (address == reg::Sizem) {
        for (std::size_t missile = 0; missile < 4; ++missile) {
            sizes_[firstMissile + missile] = value >> 2 * missile & 3;
        }
    } else if (address < reg::Grafm) {
        patterns_[address - reg::Grafp0] = value;
    } else {
        setMissiles(value, 0);
    }
}

void Objects::setMissiles(std::uint8_t grafm, std::uint8_t skipped) {
    for (std::size_t missile = 0; missile < 4; ++missile) {
        if ((skipped >> missile & 1) == 0) {
            patterns_[firstMissile + missile] = (grafm >> 2 * missile & 3) << 6;
        }
    }
}

/// `skipped` has VDELAY's layout: missiles in bits 0-3, players in bits 4-7.
void Objects::load(const ObjectData& data, std::uint8_t gractl, std::uint8_t skipped) {
    constexpr std::uint8_t gractlMissiles = 0x01;
    constexpr std::uint8_t gractlPlayers = 0x02;
    if (data.hasMissiles && (gractl & gractlMissiles) != 0) {
        setMissiles(data.missiles, skipped);
    }
    if (data.hasPlayers && (gractl & gractlPlayers) != 0) {
        for (std::size_t player = 0; player < data.players.size(); ++player) {
            if ((skipped >> (4 + player) & 1) == 0) {
                patterns_[player] = data.players[player];
            }
        }
    }
}

void Objects::shiftOut(std::size_t object, int begin, int end) {
    std::uint8_t bits = shifters_[object];
    if (bits == 0 || begin >= end) {
        return;
    }
    constexpr std::array clocksPerBit{1, 2, 1, 4};
    const int phaseMask = clocksPerBit[sizes_[object]] - 1;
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

void Objects::advanceTo(int clock) {
    const int begin = clock_;
    clock_ = std::max(clock, begin);
    if ((std::bit_cast<std::uint64_t>(patterns_) | std::bit_cast<std::uint64_t>(shifters_)) == 0) {
        return;
    }
    for (std::size_t object = 0; object < count; ++object) {
        const int position = positions_[object];
        if (position < begin || position >= clock) {
            shiftOut(object, begin, clock);
            continue;
        }
        shiftOut(object, begin, position);
        // An object that is started again before it has ended keeps the bits still to come.
        shifters_[object] |= patterns_[object];
        phases_[object] = 0;
        shiftOut(object, position, clock);
    }
}

void Objects::clearLine() {
    if (line_.begin < line_.end) {
        line_ = {};
    }
    shifters_ = {};
    clock_ = 0;
}

} // namespace flagday::atari
