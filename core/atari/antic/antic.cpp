#include "core/atari/antic/antic.h"

#include "core/atari/registers.h"

#include <utility>

namespace flagday::atari {
namespace {

constexpr std::uint8_t dmactlWidth = 0x03;
constexpr std::uint8_t dmactlMissiles = 0x04;
constexpr std::uint8_t dmactlPlayers = 0x08;
constexpr std::uint8_t dmactlSingleLine = 0x10;
constexpr std::uint8_t dmactlList = 0x20;

} // namespace

CycleSet Antic::missileCycles() const {
    return (objectDma_ & (dmactlMissiles | dmactlPlayers)) != 0 ? onlyCycle(0) : 0;
}

CycleSet Antic::playerCycles() const {
    return (objectDma_ & dmactlPlayers) != 0 ? cyclesBetween(2, 6) : 0;
}

CycleSet Antic::stolenCycles() const {
    return missileCycles() | playerCycles() | listCycles_ | plan_.screenCycles | plan_.glyphCycles |
           plan_.refreshCycles;
}

void Antic::beginNextLine(const Ram& ram) {
    if (plan_.readsScreen) {
        source_.screenAddress = screenAddressAfter(source_.screenAddress, plan_.bytes);
    }
    line_ = line_ + 1 == lines_ ? 0 : line_ + 1;
    listCycles_ = 0;
    if (inPicture()) {
        objectDma_ = dmactl_;
        if (row_.onLastLine) {
            beginRow(ram);
        } else {
            row_.onFirstLine = false;
            source_.rowCounter = (source_.rowCounter + 1) % 16;
        }
        checkForLastLine();
        checkForDli();
    } else if (line_ == verticalBlankLine) {
        objectDma_ = 0;
        interrupt_ = vbiBit;
        row_.onFirstLine = false;
        row_.onLastLine = true;
        planIsStale_ = true;
        waitsForVerticalBlank_ = false;
        playfield_ = {};
    }
    // Most lines are planned just like the one above.
    const bool readsScreen = row_.onFirstLine && row_.instruction.hasPlayfield();
    if (std::exchange(planIsStale_, false) || readsScreen != plan_.readsScreen ||
        (row_.onFirstLine && row_.instruction != plan_.instruction)) {
        plan_ = currentPlan();
    }
}

void Antic::beginRow(const Ram& ram) {
    const bool wasScrolled = row_.instruction.hasVscrol();
    // With nothing fetched the old instruction runs again, as a JVB does until the frame ends.
    if ((dmactl_ & dmactlList) != 0 && !waitsForVerticalBlank_) {
        row_.address = listCounter_;
        row_.instruction = {fetchFromList(ram)};
        listCycles_ = onlyCycle(1);
        if (row_.instruction.isJump() || row_.instruction.hasLms()) {
            const std::uint8_t low = fetchFromList(ram);
            const std::uint16_t address = word(low, fetchFromList(ram));
            (row_.instruction.isJump() ? listCounter_ : source_.screenAddress) = address;
            listCycles_ |= cyclesBetween(6, 8);
        }
        waitsForVerticalBlank_ = row_.instruction.waitsForVerticalBlank();
    }
    const bool isScrolled = row_.instruction.hasVscrol();
    row_.onFirstLine = true;
    row_.endsAtVscrol = wasScrolled && !isScrolled;
    row_.startsAtVscrol = isScrolled && !wasScrolled;
    source_.rowCounter = row_.startsAtVscrol ? vscrol_ : 0;
}

std::uint8_t Antic::fetchFromList(const Ram& ram) {
    const std::uint8_t byte = ram[listCounter_];
    // The counter wraps inside 1K.
    listCounter_ = (listCounter_ & 0xFC00) | ((listCounter_ + 1) & 0x03FF);
    return byte;
}

void Antic::checkForLastLine() {
    const int last = row_.endsAtVscrol ? vscrol_ : row_.instruction.height() - 1;
    row_.onLastLine = source_.rowCounter == last;
}

void Antic::checkForDli() {
    interrupt_ = row_.onLastLine && row_.instruction.hasDli() ? dliBit : 0;
}

LinePlan Antic::currentPlan() const {
    return planLine(inPicture() ? row_.instruction : ListInstruction{}, row_.onFirstLine,
                    dmactl_ & dmactlWidth, hscrol_);
}

void Antic::replan(int cycle) {
    planIsStale_ = true;
    const auto isAhead = [&](const LinePlan& plan) {
        return plan.bytes == 0 || cycle < plan.startCycle;
    };
    if (const LinePlan changed = currentPlan(); isAhead(plan_) && isAhead(changed)) {
        plan_ = changed;
    }
}

ObjectData Antic::fetchObjects(const Ram& ram) const {
    ObjectData data{.hasMissiles = missileCycles() != 0, .hasPlayers = playerCycles() != 0};
    // The area holds eight strips: three unused, the missiles, then each player.
    const bool singleLine = (objectDma_ & dmactlSingleLine) != 0;
    const std::size_t strip = singleLine ? 0x100 : 0x80;
    const std::size_t first =
        singleLine ? (pmbase_ & 0xF8) * 0x100 + line_ : (pmbase_ & 0xFC) * 0x100 + line_ / 2;
    data.missiles = ram[first + 3 * strip];
#pragma GCC unroll 4
    for (std::size_t player = 0; player < data.players.size(); ++player) {
        data.players[player] = ram[first + (4 + player) * strip];
    }
    return data;
}

std::uint8_t Antic::raiseInterrupt() {
    nmist_ = std::exchange(interrupt_, 0);
    return nmist_ & nmien_;
}

std::uint8_t Antic::vcount(int cpuCyclesLeft) const {
    const int cycle = cyclesPerLine - 1 - cpuCyclesLeft;
    const int counted = cycle >= vcountStepCycle ? line_ + 1 : line_;
    return counted == lines_ && cycle > vcountStepCycle ? 0 : counted / 2;
}

std::uint8_t Antic::nmist() const {
    constexpr std::uint8_t unusedBits = 0x1F;
    return nmist_ | unusedBits;
}

void Antic::setVscrol(std::uint8_t value, int cycle) {
    // ANTIC compares the row counter twice: early for the DLI, and late for the row's end.
    constexpr int dliCheckCycle = 6;
    constexpr int endCheckCycle = 109;
    vscrol_ = value % 16;
    // The counter is loaded once the instruction has been fetched, which takes cycle 1.
    if (cycle == 0 && row_.onFirstLine && row_.startsAtVscrol) {
        source_.rowCounter = vscrol_;
    }
    if (inPicture() && cycle < endCheckCycle) {
        checkForLastLine();
        if (cycle < dliCheckCycle) {
            checkForDli();
        }
    }
}

void Antic::write(std::uint16_t address, std::uint8_t value, int cycle) {
    switch (address) {
    case reg::Dmactl:
        dmactl_ = value;
        replan(cycle);
        break;
    case reg::Hscrol:
        hscrol_ = value % 16;
        replan(cycle);
        break;
    case reg::Vscrol: setVscrol(value, cycle); break;
    case reg::Chactl: source_.chactl = value; break;
    case reg::Chbase: source_.chbase = value; break;
    case reg::Dlistl: listCounter_ = word(value, listCounter_ >> 8); break;
    case reg::Dlisth: listCounter_ = word(listCounter_ & 0xFF, value); break;
    case reg::Pmbase: pmbase_ = value; break;
    case reg::Nmien: nmien_ = value; break;
    case reg::Nmires: nmist_ = 0; break;
    default: break;
    }
}

} // namespace flagday::atari
