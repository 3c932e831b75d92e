#pragma once

#include "core/atari/machine.h"
#include "core/base/millis.h"
#include "core/play/picture.h"

namespace flagday::screen {

/// The shortest time for which a caller should keep one phase of the ending's colour cycle.
inline constexpr Millis cycleStep{400};

/// Changes to the display code that show why it is as it is.
struct Experiment {
    /// Sweeper's DLI alternates a fourth colour register. With player DMA that leaves no time for
    /// CHBASE, which spoils the two leftmost columns; a narrow board moves there to show it.
    bool fourRegisters = false;
    /// Without it there is no pointer or smiley, and the CPU has five more cycles a line.
    bool playerDma = true;

    friend bool operator==(Experiment, Experiment) = default;
};

/// A part of a frame, in its pixels.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend bool operator==(Rect, Rect) = default;
};

/// A game's picture as an Atari shows it. The picture goes into the machine's memory, and the
/// 6502 code that exported games use lays it out, scrolls it and draws it.
class Screen {
public:
    explicit Screen(atari::Tv tv) : machine_(tv) {}

    /// Brings the frame up to date, and returns how many frames that took to emulate: none if
    /// nothing that the Atari shows has changed. `cyclePhase` counts up from 0 once a game is over,
    /// and colours its header.
    int show(const Picture& picture, int cyclePhase = 0);
    /// Takes effect at the next `show`.
    void setExperiment(Experiment experiment) { experiment_ = experiment; }

    const atari::Frame& frame() const { return machine_.frame(); }
    std::optional<Cell> cellAt(int x, int y) const;
    /// None for a cell that is scrolled out of sight.
    std::optional<Rect> rectOf(Cell cell) const;
    /// All the cells that are in sight.
    Rect boardRect() const;

    /// For an inspector: set its layers or tracing, and then `redraw`.
    atari::Machine& machine() { return machine_; }
    const atari::Machine& machine() const { return machine_; }
    /// Emulates the picture last shown once more.
    void redraw();

private:
    void writeBoard(const Picture& picture);
    void writeHeader(const Header& header, int cyclePhase);
    /// Returns whether the byte changed.
    bool write(int address, int value);
    void writeWord(int address, int value);
    int read(int address) const { return machine_.memory()[address]; }
    int draw();
    Rect firstRect() const;
    Size viewSize() const;

    atari::Machine machine_;
    Experiment experiment_;
    /// Whose program the machine holds.
    std::optional<GameId> game_;
    bool stale_ = false;
};

} // namespace flagday::screen
