#pragma once

#include "core/atari/gtia/gtia.h"
#include "core/atari/pokey/pokey.h"
#include "core/atari/registers.h"
#include "core/atari/tracer.h"

#include <bitset>

namespace flagday::atari {

/// Everything that the CPU reaches, and the clock: each access moves the beam on to the next cycle
/// that neither DMA nor WSYNC has taken. The chips work when they are touched and when a line ends.
///
/// Of the PIA there is only the first joystick on PORTA. PORTB switches nothing, as all is RAM.
class Bus {
public:
    /// What is set from outside, and outlasts a program.
    struct Panel {
        Joystick joystick;
        ConsoleKeys consoleKeys;
        Layers layers;
    };

    explicit Bus(Tv tv) : antic_(tv), gtia_(tv), pokey_(tv) {}

    std::uint8_t read(std::uint16_t address) {
        tick();
        return isHardware(address) ? readRegister(address) : ram[address];
    }

    void write(std::uint16_t address, std::uint8_t value) {
        tick();
        store(address, value);
    }

    void rewrite(std::uint16_t address, std::uint8_t old, std::uint8_t value);

    /// A write that takes no time.
    void store(std::uint16_t address, std::uint8_t value) {
        if (address >= osStart || antic_.mayFetch(address)) {
            storeWithEffects(address, value);
        } else {
            ram[address] = value;
        }
    }

    /// Whether the address is in the OS ROM's place, and no program has put anything there.
    bool isAbsentOs(std::uint16_t address) const {
        return address >= osStart && !storedOverOs_[address - osStart];
    }

    /// False for as long as neither an NMI nor the frame's end needs a look between instructions.
    bool needsAttention() const { return needsAttention_; }
    /// Whether the CPU is to enter an NMI after the instruction that it has just finished.
    bool takeNmi(bool afterShortBranch);
    /// True once for each time that the beam reaches the vertical blank.
    bool takeFrameEnd();

    void setDrawing(bool drawing) { drawing_ = drawing; }
    const Frame& frame() const { return frame_; }

    void setTracing(bool tracing, Tv tv);
    const std::optional<Tracer>& tracer() const { return tracer_; }

    /// POKEY, brought up to the present cycle.
    Pokey& pokey();

    Panel panel;
    Ram ram{};

private:
    static constexpr std::uint16_t osStart = 0xC000;

    void tick() {
        cpuCycles_ &= cpuCycles_ - 1;
        if (cpuCycles_ == 0) [[unlikely]] {
            nextLine();
        }
    }

    int cycle() const { return firstCycle(cpuCycles_); }
    std::int64_t time() const { return lineStart_ + cycle(); }

    [[gnu::noinline]] std::uint8_t readRegister(std::uint16_t address);
    [[gnu::noinline]] void storeWithEffects(std::uint16_t address, std::uint8_t value);
    [[gnu::noinline]] void nextLine();
    void writeRegister(std::uint16_t address, std::uint8_t value);
    void writeAntic(std::uint16_t address, std::uint8_t value, int now);
    void halt(int now, int firstHalted);
    void updateInterrupt(int now);
    void endLine();

    /// The cycle of the CPU's latest access, and those that it still has on this line.
    CycleSet cpuCycles_ = cyclesBetween(0, cyclesPerLine);
    CycleSet halted_ = 0;
    CycleSet haltedOnNextLine_ = 0;
    std::int64_t lineStart_ = 0;
    /// An instruction that ends at this time or later is followed by an NMI.
    std::optional<std::int64_t> nmiTime_;
    bool frameEnded_ = false;
    bool needsAttention_ = false;
    bool drawing_ = true;

    Antic antic_;
    Gtia gtia_;
    Pokey pokey_;
    std::optional<Tracer> tracer_;
    std::bitset<ramSize - osStart> storedOverOs_;
    Frame frame_;
};

} // namespace flagday::atari
