#pragma once

#include "core/atari/cpu_clock.h"
#include "core/atari/gtia/gtia.h"
#include "core/atari/os_watch.h"
#include "core/atari/pokey/pokey.h"
#include "core/atari/registers.h"
#include "core/atari/tracer.h"

#include <bitset>
#include <utility>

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
        Layers layers;
    };

    explicit Bus(Tv tv) : antic_(tv), gtia_(tv), pokey_(tv) {}

    std::uint8_t read(std::uint16_t address) {
        clock_.tick();
        return isPlain(address) ? ram[address] : readWithEffects(address);
    }

    /// Code cannot run from the chips' registers: it finds $FF there.
    std::uint8_t readCode(std::uint16_t address) {
        clock_.tick();
        return ram[address];
    }

    std::uint8_t peek(std::uint16_t address) const { return ram[address]; }
    void write(std::uint16_t address, std::uint8_t value) {
        clock_.tick();
        store(address, value);
    }

    void rewrite(std::uint16_t address, std::uint8_t old, std::uint8_t value);

    /// The cycles since the last call, or 0 if anything that the CPU reads may have changed.
    int takeQuietCycles() {
        const int since = std::exchange(quietSince_, clock_.cyclesLeft());
        return since > 0 ? since - clock_.cyclesLeft() : 0;
    }

    /// Goes round a loop that changes nothing for as long as nothing else can happen.
    void idle(int cyclesPerTurn) {
        constexpr int spare = cyclesPerLine - Antic::vcountStepCycle;
        if (!needsAttention() && clock_.cyclesLeft() > spare) {
            clock_.repeat(cyclesPerTurn, spare);
            quietSince_ = 0;
        }
    }

    /// The same for a loop that does not even read VCOUNT, and so can go on into the next line.
    void spin(int cyclesPerTurn) {
        if (!needsAttention()) {
            clock_.repeatPastLineEnd(cyclesPerTurn);
        }
    }
    /// A write that takes no time.
    void store(std::uint16_t address, std::uint8_t value) {
        quietSince_ = 0;
        if (!isPlain(address) || antic_.mayFetch(address) || clock_.isPastLineEnd()) {
            storeWithEffects(address, value);
        } else {
            ram[address] = value;
        }
    }

    /// Whether the address is in the OS ROM's place, and no program has put anything there.
    bool isAbsentOs(std::uint16_t address) const {
        return address >= osStart && !storedOverOs_[address - osStart];
    }

    /// False for as long as neither an NMI nor a line's end needs a look between instructions.
    bool needsAttention() const { return needsAttention_ || clock_.isPastLineEnd(); }
    /// Whether the CPU is to enter an NMI after the instruction that it has just finished,
    /// which began at `instruction`.
    bool takeNmi(std::uint16_t instruction, bool afterShortBranch);
    /// True once for each time that the beam reaches the vertical blank.
    bool takeFrameEnd();

    void setDrawing(bool drawing) { drawing_ = drawing; }
    const Frame& frame() const { return frame_; }

    void setTracing(bool tracing, Tv tv);
    const Tracer& tracer() const { return tracer_; }

    /// POKEY, brought up to the present cycle.
    Pokey& pokey();

    Panel panel;
    OsWatch osWatch;
    Ram ram = initialRam();

private:
    static constexpr std::uint16_t osStart = 0xC000;

    static Ram initialRam();
    /// Whether the address is RAM that nobody keeps an eye on.
    bool isPlain(std::uint16_t address) const {
        return address >= firstPlain_ && address < osStart;
    }

    /// Brings the beam up to the CPU's latest access.
    void catchUp() {
        while (clock_.isPastLineEnd()) {
            nextLine();
        }
    }

    int cycle() {
        catchUp();
        return clock_.cycle();
    }

    std::int64_t time() {
        const int now = cycle();
        return lineStart_ + now;
    }

    [[gnu::noinline]] std::uint8_t readWithEffects(std::uint16_t address);
    [[gnu::noinline]] void storeWithEffects(std::uint16_t address, std::uint8_t value);
    [[gnu::noinline]] void nextLine();
    std::uint8_t readRegister(std::uint16_t address);
    void writeRegister(std::uint16_t address, std::uint8_t value);
    std::uint8_t readAntic(std::uint16_t address);
    void writeAntic(std::uint16_t address, std::uint8_t value, int now);
    void halt(int now, int firstHalted);
    void reschedule(int now);
    void updateInterrupt(int now);
    void endLine();

    CpuClock clock_;
    CycleSet stolen_ = 0;
    CycleSet halted_ = 0;
    CycleSet haltedOnNextLine_ = 0;
    std::int64_t lineStart_ = 0;
    /// An instruction that ends at this time or later is followed by an NMI.
    std::optional<std::int64_t> nmiTime_;
    /// The cycles that the line had left at the last `takeQuietCycles`, or 0 after any change.
    int quietSince_ = 0;
    std::uint16_t firstPlain_ = OsWatch::endOfVariables;
    bool frameEnded_ = false;
    bool needsAttention_ = false;
    bool drawing_ = true;

    Antic antic_;
    Gtia gtia_;
    Pokey pokey_;
    Tracer tracer_;
    std::bitset<ramSize - osStart> storedOverOs_;
    Frame frame_;
};

} // namespace flagday::atari
