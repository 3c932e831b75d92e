#pragma once

#include "core/sweeper/board.h"
#include "core/sweeper/solver/analyst.h"
#include "core/sweeper/solver/hints/grade.h"

namespace flagday::sweeper::solver {

enum class Ending : std::uint8_t { Cleared, Stuck, OverBudget };

/// Plays a layout without ever guessing. Its reasoning sees only its Knowledge; the layout is
/// consulted for the number under a cell that has been proved safe.
class Player {
public:
    explicit Player(const Board& board);

    /// Takes another layout of the same size, with the same holes.
    void load(const Board& board);
    /// The layout as it is now, with the clues.
    Board board(std::optional<Cell> start) const;
    const Lattice& lattice() const { return knowledge_.lattice(); }
    bool hasMine(CellIndex index) const { return mined_[index] != 0; }
    int clueAt(CellIndex index) const { return clues_[index]; }
    int mines() const { return mines_; }
    Knowledge& knowledge() { return knowledge_; }

    /// Hides every cell, then digs the board's clues and this safe cell.
    void begin(std::optional<Cell> start) { begin(start, given_); }
    void begin(std::optional<Cell> start, std::span<const Cell> clues);
    /// Plays on by single numbers and pairs. True once the board is clear.
    bool playSimply();
    /// Plays on until the board is clear or the reasoning of this grade proves no more. That of
    /// the hardest finds every cell that is certainly safe.
    Ending play(Budget& budget, Grade grade = Grade::Fiendish);

    void dig(CellIndex index) { knowledge_.open(index, clues_[index]); }
    void act(const Deduction& deduction);
    void act(const Findings& findings);

    /// Adds or removes a mine. Unless the cell is unknown, play must begin again.
    void toggle(CellIndex index);

private:
    bool playSingles();
    void addToClues(CellIndex index, int change);

    Knowledge knowledge_;
    Analyst analyst_;
    std::vector<std::uint8_t> mined_;
    std::vector<std::int8_t> clues_;
    std::vector<Cell> given_;
    int mines_ = 0;
};

/// What playing one cell costs a Budget.
inline constexpr int stepsPerCell = 12;

} // namespace flagday::sweeper::solver
