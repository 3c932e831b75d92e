#include "core/atari/bus.h"

#include <algorithm>
#include <utility>

namespace flagday::atari {
namespace {

constexpr int wsyncReleaseCycle = 105;
constexpr int nmiCycle = 9;
/// A glyph that is fetched on the cycle after a write to CHBASE still comes from the old set.
constexpr int chbaseDelay = 2;
constexpr int chactlDelay = 1;

std::uint8_t porta(Joystick stick) {
    return ~(int{stick.up} | stick.down << 1 | stick.left << 2 | stick.right << 3);
}

std::uint8_t readKeyboard(std::uint16_t address, std::optional<Key> key) {
    constexpr std::uint8_t keyIsDown = 0xFB;
    if (key && address == reg::Kbcode) {
        return static_cast<std::uint8_t>(*key);
    }
    return key && address == reg::Skstat ? keyIsDown : 0xFF;
}

} // namespace

/// Zeroed, but for the $FF that is found where the chips are.
Ram Bus::initialRam() {
    Ram initial{};
    std::fill(&initial[hardwareBegin], &initial[hardwareEnd], 0xFF);
    return initial;
}

std::uint8_t Bus::readWithEffects(std::uint16_t address) {
    if (isHardware(address)) {
        return readRegister(address);
    }
    if (address < osStart || isAbsentOs(address)) {
        osWatch.noteRead(address);
    }
    return ram[address];
}

std::uint8_t Bus::readRegister(std::uint16_t address) {
    address = unmirrored(address);
    switch (chipAt(address)) {
    case Chip::Antic: return readAntic(address);
    case Chip::Gtia: return gtia_.read(address, panel.joystick);
    case Chip::Pokey:
        quietSince_ = 0;
        return address == reg::Random ? pokey().random()
                                      : readKeyboard(address, panel.joystick.key);
    case Chip::Pia: return address == reg::Porta ? porta(panel.joystick) : 0xFF;
    }
    return 0xFF;
}

std::uint8_t Bus::readAntic(std::uint16_t address) {
    if (address == reg::Vcount) {
        catchUp();
        return antic_.vcount(clock_.cyclesLeft());
    }
    quietSince_ = 0;
    updateInterrupt(cycle());
    return address == reg::Nmist ? antic_.nmist() : 0xFF;
}

/// This and `nextLine` are where a frame's time goes, so each is compiled as one piece.
[[gnu::flatten]] void Bus::storeWithEffects(std::uint16_t address, std::uint8_t value) {
    if (isHardware(address)) {
        writeRegister(unmirrored(address), value);
        return;
    }
    osWatch.noteStore(address);
    if (address >= osStart) {
        storedOverOs_[address - osStart] = true;
    }
    catchUp();
    if (drawing_) {
        antic_.fetchBefore(cycle(), ram);
    }
    ram[address] = value;
}

void Bus::rewrite(std::uint16_t address, std::uint8_t old, std::uint8_t value) {
    if (unmirrored(address) != reg::Wsync) {
        write(address, old);
        write(address, value);
        return;
    }
    // WSYNC cannot stop a write, so the second one uses up the cycle of grace.
    clock_.tick();
    write(address, value);
    const int now = cycle();
    halt(now, now + 1);
}

void Bus::writeRegister(std::uint16_t address, std::uint8_t value) {
    const int now = cycle();
    if (tracer_.isOn()) {
        tracer_.noteWrite({now, address, value});
    }
    osWatch.noteRegister(address, value);
    switch (chipAt(address)) {
    case Chip::Gtia: gtia_.write(address, value, now); break;
    case Chip::Antic: writeAntic(address, value, now); break;
    case Chip::Pokey: pokey().write(address, value); break;
    case Chip::Pia: break;
    }
}

void Bus::writeAntic(std::uint16_t address, std::uint8_t value, int now) {
    if (address == reg::Wsync) {
        halt(now, now + 2);
        return;
    }
    updateInterrupt(now);
    if (drawing_ && (address == reg::Chbase || address == reg::Chactl)) {
        antic_.fetchBefore(now + (address == reg::Chbase ? chbaseDelay : chactlDelay), ram);
    }
    antic_.write(address, value, now);
    if (firstPlain_ != 0 && !osWatch.watchesVariables()) {
        firstPlain_ = 0;
    }
    // VSCROL can bring a DLI to a line that began without one.
    needsAttention_ = needsAttention_ || antic_.hasInterrupt();
    if (address == reg::Dmactl || address == reg::Hscrol) {
        stolen_ = antic_.stolenCycles();
        reschedule(now);
    }
}

void Bus::halt(int now, int firstHalted) {
    if (now < wsyncReleaseCycle - 1) {
        halted_ |= cyclesBetween(firstHalted, wsyncReleaseCycle);
    } else {
        halted_ |= cyclesBetween(firstHalted, cyclesPerLine);
        haltedOnNextLine_ =
            cyclesBetween(std::max(firstHalted - cyclesPerLine, 0), wsyncReleaseCycle);
    }
    reschedule(now);
}

void Bus::reschedule(int now) {
    const CycleSet taken = (stolen_ | halted_) & cyclesFrom[now + 1];
    clock_.reschedule(cyclesBetween(now, cyclesPerLine) & ~taken);
}

void Bus::updateInterrupt(int now) {
    if (!antic_.hasInterrupt() || now < Antic::interruptCycle) {
        return;
    }
    const std::uint8_t raised = antic_.raiseInterrupt();
    if (raised == Antic::vbiBit || (raised == Antic::dliBit && panel.layers.dli)) {
        nmiTime_ = nmiTime_.value_or(lineStart_ + nmiCycle);
        needsAttention_ = true;
        if (tracer_.isOn()) {
            tracer_.noteNmi(raised);
        }
    }
}

bool Bus::takeNmi(std::uint16_t instruction, bool afterShortBranch) {
    catchUp();
    if (tracer_.isOn()) {
        tracer_.noteStep(instruction, cycle(), ram);
    }
    if (antic_.hasInterrupt()) {
        updateInterrupt(cycle());
    }
    const bool due = nmiTime_ && time() - (afterShortBranch ? 1 : 0) >= *nmiTime_;
    if (due) {
        nmiTime_.reset();
        tracer_.enterNmi();
    }
    return due;
}

bool Bus::takeFrameEnd() {
    catchUp();
    needsAttention_ = nmiTime_ || antic_.hasInterrupt() || tracer_.isOn();
    return std::exchange(frameEnded_, false);
}

void Bus::endLine() {
    updateInterrupt(cyclesPerLine);
    if (drawing_ && antic_.inPicture()) {
        const SignalLine& playfield = antic_.finishPlayfield(ram);
        gtia_.drawLine(panel.layers.playfield ? playfield : blankLine,
                       panel.layers.playersAndMissiles,
                       frame_.row(antic_.line() - firstPictureLine));
    } else {
        gtia_.skipLine();
    }
    if (tracer_.isOn()) {
        tracer_.endLine(antic_, halted_);
    }
}

[[gnu::flatten]] void Bus::nextLine() {
    endLine();
    lineStart_ += cyclesPerLine;
    quietSince_ = 0;
    antic_.beginNextLine(ram);
    if (antic_.plan().readsScreen && antic_.plan().instruction.isText()) {
        osWatch.noteText();
    }
    if (antic_.missileCycles() != 0) {
        gtia_.loadObjects(antic_.fetchObjects(ram), antic_.line());
    }
    halted_ = std::exchange(haltedOnNextLine_, 0);
    stolen_ = antic_.stolenCycles();
    clock_.startLine(cyclesBetween(0, cyclesPerLine) & ~(stolen_ | halted_));
    frameEnded_ = frameEnded_ || antic_.line() == verticalBlankLine;
    needsAttention_ = needsAttention_ || antic_.hasInterrupt();
    if (tracer_.isOn()) {
        tracer_.beginLine(antic_, gtia_);
    }
}

void Bus::setTracing(bool tracing, Tv tv) {
    if (tracing != tracer_.isOn()) {
        tracer_ = Tracer(tracing ? linesPerFrame(tv) : 0);
        tracer_.beginLine(antic_, gtia_);
        needsAttention_ = true;
    }
}

Pokey& Bus::pokey() {
    pokey_.runTo(time());
    return pokey_;
}

} // namespace flagday::atari
