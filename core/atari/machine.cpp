#include "core/atari/machine.h"

#include "core/atari/boot_disk.h"
#include "core/atari/cpu/execution.h"

#include <algorithm>
#include <memory>

namespace flagday::atari {
namespace {

constexpr int mostFramesInLoad = 250;
/// Long enough for a packed program to unpack itself.
constexpr int mostFramesToTakeOver = 500;
constexpr int jmpCycles = 3;

/// Where routines called by the loader return to. No chip answers there, so the CPU fetches $FF
/// and stops as for any undocumented opcode, and no other instruction needs checking.
constexpr std::uint16_t loaderAddress = 0xD7FF;

bool setsInitVector(const Segment& segment) {
    return segment.address <= initVector + 1 && segment.address + segment.bytes.size() > initVector;
}

} // namespace

std::optional<Fault> Machine::load(std::span<const std::uint8_t> file) {
    const bool tracing = bus_.tracer().isOn();
    const Bus::Panel panel = bus_.panel;
    bus_ = Bus(tv_);
    bus_.panel = panel;
    cpu_ = {};
    framesUntilTakeOver_ = 0;

    auto segments = isDiskImage(file) ? parseBootDisk(file) : parseXex(file);
    if (segments) {
        fault_.reset();
        unloaded_ = *std::move(segments);
        std::ranges::reverse(unloaded_);
        loadUntilInit();
    } else {
        fault_ = segments.error();
    }
    for (int frames = 0; inInit_ && !fault_ && frames < mostFramesInLoad;) {
        frames += execute() == Stop::FrameEnded ? 1 : 0;
    }
    setTracing(tracing);
    setSampleRate(sampleRate_);
    return fault_;
}

void Machine::loadUntilInit() {
    inInit_ = false;
    while (!unloaded_.empty() && !inInit_) {
        const Segment& segment = unloaded_.back();
        std::uint16_t address = segment.address;
        for (const std::uint8_t byte : segment.bytes) {
            bus_.store(address++, byte);
        }
        inInit_ = setsInitVector(segment) && wordAt(bus_.ram, initVector) != 0;
        unloaded_.pop_back();
    }
    if (const std::uint16_t start = wordAt(bus_.ram, inInit_ ? initVector : runVector);
        start != 0) {
        callFromLoader(start);
    } else {
        fault_ = {.code = Fault::Code::NoRunAddress, .address = runVector};
    }
}

void Machine::callFromLoader(std::uint16_t address) {
    constexpr std::uint16_t pushed = loaderAddress - 1;
    bus_.store(Cpu::stackPage | cpu_.s--, pushed >> 8);
    bus_.store(Cpu::stackPage | cpu_.s--, pushed & 0xFF);
    cpu_.pc = address;
}

std::optional<Fault> Machine::run(bool drawing) {
    bus_.setDrawing(drawing);
    bus_.osWatch.beginFrame();
    framesUntilTakeOver_ = std::max(framesUntilTakeOver_ - 1, 0);
    while (!fault_ && execute() != Stop::FrameEnded) {
    }
    samples_ = bus_.pokey().takeSamples();
    return fault_;
}

std::optional<Fault> Machine::checkForMissingOs() {
    const auto need = bus_.osWatch.need(bus_.ram);
    if (fault_ || !need || framesUntilTakeOver_ > 0) {
        return fault_;
    }
    const auto ahead = std::make_unique<Machine>(*this);
    ahead->setTracing(false);
    ahead->setSampleRate(0);
    for (int frames = 1; frames <= mostFramesToTakeOver && !ahead->skipFrame(); ++frames) {
        if (!ahead->bus_.osWatch.need(ahead->bus_.ram)) {
            framesUntilTakeOver_ = frames;
            return std::nullopt;
        }
    }
    fault_ = need;
    return fault_;
}

Machine::Stop Machine::execute() {
    Execution<Bus> execution(cpu_, bus_);
    for (;;) {
        const std::uint16_t previous = std::exchange(instructionAddress_, cpu_.pc);
        const InstructionEnd outcome = execution.step();
        if (outcome != InstructionEnd::Ordinary) [[unlikely]] {
            if (outcome == InstructionEnd::ShortBranch) {
                skipWaiting();
            } else if (outcome == InstructionEnd::JumpToItself) {
                bus_.spin(jmpCycles);
            } else if (const auto stop = followUp(outcome, previous)) {
                return *stop;
            }
        }
        if (!bus_.needsAttention()) [[likely]] {
            continue;
        }
        if (bus_.takeNmi(instructionAddress_, outcome == InstructionEnd::ShortBranch)) {
            if (wordAt(bus_.ram, Cpu::nmiVector) == 0) {
                fault_ = {.code = Fault::Code::UnsetNmiVector, .address = cpu_.pc};
                return Stop::Faulted;
            }
            execution.enterNmi();
        }
        if (bus_.takeFrameEnd()) {
            return Stop::FrameEnded;
        }
    }
}

/// A loop that comes round to the same registers, with nothing else changed, will do so again.
void Machine::skipWaiting() {
    if (const int cycles = bus_.takeQuietCycles(); cycles > 0 && cpu_ == afterBranch_) {
        bus_.idle(cycles);
    }
    afterBranch_ = cpu_;
}

std::optional<Machine::Stop> Machine::followUp(InstructionEnd outcome, std::uint16_t previous) {
    if (instructionAddress_ == loaderAddress && inInit_) {
        loadUntilInit();
        return Stop::InitReturned;
    }
    fault_ = faultOf(outcome, previous);
    return fault_ ? std::optional(Stop::Faulted) : std::nullopt;
}

std::optional<Fault> Machine::faultOf(InstructionEnd outcome, std::uint16_t previous) const {
    using enum Fault::Code;
    const std::uint16_t address = instructionAddress_;
    if (address == loaderAddress) {
        return Fault{.code = ReturnedToDos, .address = previous};
    }
    if (outcome == InstructionEnd::Undocumented) {
        return Fault{.code = UndocumentedOpcode, .address = address, .opcode = bus_.ram[address]};
    }
    // Untouched RAM is all BRK instructions, so a call to the OS ends at its first byte.
    if (bus_.isAbsentOs(address)) {
        return Fault{.code = AbsentOs, .address = address, .caller = previous};
    }
    if (wordAt(bus_.ram, Cpu::brkVector) == 0) {
        return Fault{.code = UnsetBrkVector, .address = address, .caller = previous};
    }
    return std::nullopt;
}

void Machine::setSampleRate(int samplesPerSecond) {
    sampleRate_ = samplesPerSecond;
    samples_.clear();
    bus_.pokey().setSampleRate(samplesPerSecond);
}

} // namespace flagday::atari
