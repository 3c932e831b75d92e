#pragma once

#include "core/atari/antic/playfield.h"
#include "core/atari/timing.h"

#include <optional>

namespace flagday::atari {

/// ANTIC: follows the display list, takes cycles from the CPU, and raises the two NMIs.
/// WSYNC stops the CPU's clock, so it belongs to the Bus.
///
/// Left out: the light pen and the reset key's NMI. A write to DMACTL or HSCROL after a line's
/// playfield has begun counts from the next line. The display list and the players and missiles
/// are read as the line starts, not up to seven cycles later. DMA from $D000-$D7FF reads $FF. The
/// line buffer does not outlast the vertical blank.
class Antic {
public:
    static constexpr std::uint8_t dliBit = 0x80;
    static constexpr std::uint8_t vbiBit = 0x40;
    static constexpr int interruptCycle = 7;
    static constexpr int vcountStepCycle = 111;

    /// The display-list instruction that the beam is in.
    struct Row {
        ListInstruction instruction;
        std::optional<std::uint16_t> address;
        bool onFirstLine = false;
        bool onLastLine = true;
        /// The first row of a scrolled region starts its counter at VSCROL.
        bool startsAtVscrol = false;
        /// The row after a scrolled region ends when its counter reaches VSCROL.
        bool endsAtVscrol = false;
    };

    explicit Antic(Tv tv) : lines_(linesPerFrame(tv)) {}

    int line() const { return line_; }
    bool inPicture() const { return line_ >= firstPictureLine && line_ < verticalBlankLine; }
    const Row& row() const { return row_; }
    const Playfield::Source& source() const { return source_; }
    const LinePlan& plan() const { return plan_; }
    CycleSet missileCycles() const;
    CycleSet playerCycles() const;
    CycleSet listCycles() const { return listCycles_; }
    CycleSet stolenCycles() const;

    void beginNextLine(const Ram& ram);
    ObjectData fetchObjects(const Ram& ram) const;
    const SignalLine& finishPlayfield(const Ram& ram) {
        return playfield_.finishLine(plan_, source_, ram);
    }

    /// Whether this line's fetches might read the address, so that it matters when it is written.
    bool mayFetch(std::uint16_t address) const {
        return (address ^ source_.screenAddress) < 0x1000 || (address >> 8 ^ source_.chbase) < 4;
    }
    void fetchBefore(int cycle, const Ram& ram) {
        playfield_.fetchBefore(cycle, plan_, source_, ram);
    }

    /// Whether this line has an interrupt that `raiseInterrupt` has yet to deal with.
    bool hasInterrupt() const { return interrupt_ != 0; }
    /// Does the work of `interruptCycle`. Returns the interrupt's bit if NMIEN lets it through.
    std::uint8_t raiseInterrupt();

    /// No DMA reaches the cycles on which VCOUNT steps, so those left to the CPU tell the time.
    std::uint8_t vcount(int cpuCyclesLeft) const;
    std::uint8_t nmist() const;
    void write(std::uint16_t address, std::uint8_t value, int cycle);

private:
    void beginRow(const Ram& ram);
    std::uint8_t fetchFromList(const Ram& ram);
    void checkForLastLine();
    void checkForDli();
    void setVscrol(std::uint8_t value, int cycle);
    LinePlan currentPlan() const;
    void replan(int cycle);

    int lines_;
    int line_ = 0;
    std::uint8_t dmactl_ = 0;
    std::uint8_t hscrol_ = 0;
    std::uint8_t vscrol_ = 0;
    std::uint8_t pmbase_ = 0;
    std::uint8_t nmien_ = 0;
    std::uint8_t nmist_ = 0;
    std::uint8_t interrupt_ = 0;
    /// DMACTL as the line began, which decides the players' and missiles' DMA.
    std::uint8_t objectDma_ = 0;
    std::uint16_t listCounter_ = 0;
    bool waitsForVerticalBlank_ = false;
    Row row_;
    Playfield::Source source_;
    CycleSet listCycles_ = 0;
    LinePlan plan_ = planLine({}, false, 0, 0);
    bool planIsStale_ = false;
    Playfield playfield_;
};

} // namespace flagday::atari
