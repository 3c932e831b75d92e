#include "core/atari/gtia/gtia.h"

#include "core/atari/registers.h"

#include <algorithm>

namespace flagday::atari {
namespace {

constexpr int firstPlayerCycle = 2;

/// Colour clocks from the start of a write's cycle to its effect.
int writeDelay(std::uint16_t address) {
    if (address < reg::Sizep0) {
        return 5;
    }
    if (address < reg::Colpm0) {
        return 3;
    }
    return address == reg::Prior ? 2 : 1;
}

} // namespace

std::uint8_t Gtia::read(std::uint16_t address, Joystick joystick) const {
    switch (address) {
    case reg::Trig0: return joystick.button ? 0 : 1;
    case reg::Trig0 + 1:
    case reg::Trig0 + 2:
    case reg::Trig0 + 3: return 1;
    case reg::Pal: return tv_ == Tv::Pal ? 0x01 : 0x0F;
    case reg::Consol:
        return 0x07 ^ (int{joystick.start} | joystick.select << 1 | joystick.option << 2);
    default: return address < reg::Trig0 ? 0x00 : 0x0F;
    }
}

void Gtia::write(std::uint16_t address, std::uint8_t value, int cycle) {
    const bool bearsOnLoad = (address >= reg::Grafp0 && address < reg::Grafm) ||
                             address == reg::Vdelay || address == reg::Gractl;
    if (cycle < firstPlayerCycle && bearsOnLoad && fetched_.hasPlayers) [[unlikely]] {
        // The players are yet to come, so they are loaded again. VDELAY still reaches the missiles.
        fetched_.hasMissiles = address == reg::Vdelay;
        std::copy_n(patternsBefore_.begin(),
                    fetched_.hasMissiles ? ObjectRegisters::count : ObjectRegisters::firstMissile,
                    objects_.registers.patterns.begin());
        apply({address, value, 0});
        loadFetched();
    } else {
        writes_.emplace_back() = {address, value,
                                  static_cast<std::uint8_t>(2 * cycle + writeDelay(address))};
    }
}

void Gtia::loadObjects(const ObjectData& data, int line) {
    fetched_ = data;
    onEvenLine_ = line % 2 == 0;
    patternsBefore_ = objects_.registers.patterns;
    loadFetched();
}

void Gtia::loadFetched() {
    objects_.registers.load(fetched_, gractl_, onEvenLine_ ? vdelay_ : 0);
}

void Gtia::apply(Write write) {
    if (write.address < reg::Colpm0) {
        objects_.registers.set(write.address, write.value);
    } else if (write.address <= reg::Colbk) {
        mixer_.setColour(write.address - reg::Colpm0, write.value & 0xFE);
    } else if (write.address == reg::Prior) {
        mixer_.setPrior(write.value);
    } else if (write.address == reg::Vdelay) {
        vdelay_ = write.value;
    } else if (write.address == reg::Gractl) {
        gractl_ = write.value;
    }
}

void Gtia::drawLine(const SignalLine& playfield, bool showObjects, Frame::Row row) {
    int painted = Frame::firstClock;
    const auto advanceObjects = [&](int clock) {
        if (showObjects) {
            objects_.advanceTo(clock);
        }
    };
    const auto paintTo = [&](int clock) {
        if (clock > painted) {
            advanceObjects(clock);
            mixer_.paint(painted, clock, playfield, objects_.line(), row);
            painted = clock;
        }
    };
    for (const Write write : writes_) {
        const int clock = std::min<int>(write.clock, Frame::endClock);
        if (write.address < reg::Colpm0) {
            advanceObjects(clock);
        } else {
            paintTo(clock);
        }
        apply(write);
    }
    paintTo(Frame::endClock);
    objects_.clearLine();
    writes_.clear();
    fetched_.hasPlayers = false;
}

void Gtia::skipLine() {
    for (const Write write : writes_) {
        apply(write);
    }
    writes_.clear();
    fetched_.hasPlayers = false;
}

} // namespace flagday::atari
