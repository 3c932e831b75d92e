#pragma once

#include "core/sweeper/board.h"
#include "core/sweeper/solver/analyst.h"

namespace flagday::sweeper::solver {

enum class Ending : std::uint8_t { Cleared, Stuck, OverBudget };

/// Plays a layout without ever guessing. Its reasoning sees only its Knowledge; the layout is
/// consulted for the number under a cell that has been proved safe.
class Player {
public:
    explicit Player(const Board& board);

    /// Takes another layout of the same size.
    void load(const Board& board);
    Grid<Ground> ground() const;
    const Lattice& lattice() const { return knowledge_.lattice(); }
    bool hasMine(Spot spot) const { return mined_[spot] != 0; }
    int clueAt(Spot spot) const { return clues_[spot]; }
    int mines() const { return mines_; }
    Knowledge& knowledge() { return knowledge_; }

    /// Hides every cell, then digs this safe one.
    void begin(Cell start);
    /// Plays on by single numbers and pairs. True once the board is clear.
    bool playSimply();
    /// Plays on until the board is clear or no hidden cell is certainly safe.
    Ending play(Budget& budget);

    void dig(Spot spot) { knowledge_.open(spot, clues_[spot]); }
    void act(const Deduction& deduction);
    void act(const Findings& findings);

    /// Adds or removes a mine. Unless the cell is unknown, play must begin again.
    void toggle(Spot spot);

private:
    void addToClues(Spot spot, int change);

    Knowledge knowledge_;
    Analyst analyst_;
    std::vector<std::uint8_t> mined_;
    std::vector<std::int8_t> clues_;
    int mines_ = 0;
};

/// What playing one cell costs a Budget.
inline constexpr int stepsPerCell = 12;

} // namespace flagday::sweeper::solver
