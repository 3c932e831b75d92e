#pragma once

#include "core/sweeper/position.h"
#include "core/sweeper/solver/lattice.h"

#include <optional>
#include <span>

namespace flagday::sweeper::solver {

/// Safe is proved but not dug. A hole is Wall.
enum class CellState : std::uint8_t { Wall, Unknown, Safe, Mine, Open };

/// What one number, or two that overlap, prove. With one number, `heavy` and `light` are the same.
struct Deduction {
    CellIndex heavy;
    /// Around `heavy`.
    Around mines;
    CellIndex light;
    /// Around `light`.
    Around safe;
};

/// What is known of a board, and the deductions that take one or two numbers. It keeps lists of
/// the numbers that have changed, so that no deduction is looked for twice.
class Knowledge {
public:
    /// The cells of the 5x5 square in which another number can share cells with its centre.
    static constexpr int partners = 25;

    Knowledge(Size size, int mines);
    explicit Knowledge(const Position& position);

    /// Makes a hole of a cell, from the next reset on.
    void cutOut(CellIndex index);
    /// Hides every cell again.
    void reset(int mines);

    const Lattice& lattice() const { return lattice_; }
    CellState status(CellIndex index) const { return facts_[index].status; }
    Around unknownAround(CellIndex index) const { return facts_[index].unknown; }
    /// The mines that an open number has among its unknown neighbours.
    int need(CellIndex number) const { return facts_[number].need; }
    int unknownCells() const { return unknownCells_; }
    int minesLeft() const { return minesLeft_; }
    int safeLeft() const { return unknownCells_ - minesLeft_; }
    /// Set once `nextDeduction` has met a number that cannot be satisfied.
    bool contradicted() const { return contradicted_; }
    /// The open numbers that touch unknown cells. Valid until a cell is opened.
    std::span<const CellIndex> unfinished();

    // These four take an unknown cell.
    void open(CellIndex index, int clue);
    void markSafe(CellIndex index);
    void markMine(CellIndex index);
    /// The layout gained (1) or lost (-1) a mine there, and the numbers in sight change with it.
    void amend(CellIndex index, int change);

    void forgetMine(CellIndex index);
    /// Digs a cell that was proved safe.
    void openSafe(CellIndex index, int clue);

    std::optional<Deduction> singleAt(CellIndex number) const;
    std::optional<Deduction> pairAt(CellIndex number, int partner) const;

    /// Several may be taken before acting on them, and may then overlap.
    std::optional<Deduction> nextSingle();
    /// From one number if possible, or else from two. The caller must act on it before asking
    /// again.
    std::optional<Deduction> nextDeduction() {
        const auto single = nextSingle();
        return single ? single : nextPair();
    }
    /// A number that has changed since it was last marked as studied.
    std::optional<CellIndex> nextUnstudied();
    void markStudied(std::span<const CellIndex> numbers);

private:
    struct Facts {
        Around unknown = 0;
        /// Before the cell is opened: minus the known mines that it touches.
        std::int8_t need = 0;
        CellState status = CellState::Wall;
        /// An open number that is not in `changed_`.
        bool resting = false;
    };
    struct Listed {
        bool unpaired = false;
        bool unstudied = false;
    };

    std::optional<Deduction> nextPair();
    void settle(CellIndex index, CellState status);
    void wake(CellIndex index);
    void listForHarderRules(CellIndex number);

    Lattice lattice_;
    std::vector<Facts> blank_;
    std::vector<Facts> facts_;
    std::vector<Listed> listed_;
    /// A stack with room for every cell, so that pushing needs no branch.
    std::vector<CellIndex> changed_;
    int changedCount_ = 0;
    std::vector<CellIndex> unpaired_;
    std::vector<CellIndex> unstudied_;
    std::vector<CellIndex> unfinished_;
    int holes_ = 0;
    int unknownCells_ = 0;
    int minesLeft_ = 0;
    bool contradicted_ = false;
};

} // namespace flagday::sweeper::solver
