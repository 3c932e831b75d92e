#include "core/sweeper/solver/player.h"

namespace flagday::sweeper::solver {

Player::Player(const Board& board)
    : knowledge_(board.ground.size(), 0), analyst_(knowledge_.lattice()) {
    for (const Cell cell : board.ground.cells()) {
        if (board.ground[cell] == Ground::Hole) {
            knowledge_.cutOut(lattice().indexOf(cell));
        }
    }
    load(board);
    knowledge_.reset(mines_);
}

void Player::load(const Board& board) {
    mined_.assign(lattice().indices(), 0);
    clues_.assign(lattice().indices(), 0);
    given_ = board.clues;
    mines_ = 0;
    for (const Cell cell : board.ground.cells()) {
        if (board.ground[cell] == Ground::Mine) {
            mined_[lattice().indexOf(cell)] = 1;
            addToClues(lattice().indexOf(cell), 1);
        }
    }
}

Board Player::board(std::optional<Cell> start) const {
    Grid<Ground> ground(lattice().size());
    for (const Cell cell : ground.cells()) {
        const CellIndex index = lattice().indexOf(cell);
        const bool hole = knowledge_.status(index) == CellState::Wall;
        ground[cell] = hole ? Ground::Hole : hasMine(index) ? Ground::Mine : Ground::Safe;
    }
    return {std::move(ground), start, given_};
}

void Player::begin(std::optional<Cell> start, std::span<const Cell> clues) {
    knowledge_.reset(mines_);
    for (const Cell clue : clues) {
        dig(lattice().indexOf(clue));
    }
    if (start && knowledge_.status(lattice().indexOf(*start)) == CellState::Unknown) {
        dig(lattice().indexOf(*start));
    }
}

bool Player::playSingles() {
    while (const auto deduction = knowledge_.nextSingle()) {
        act(*deduction);
    }
    return knowledge_.safeLeft() == 0;
}

bool Player::playSimply() {
    while (const auto deduction = knowledge_.nextDeduction()) {
        act(*deduction);
    }
    // With every mine found, all that is left is safe.
    return knowledge_.safeLeft() == 0 || knowledge_.minesLeft() == 0;
}

Ending Player::play(Budget& budget, Grade grade) {
    while (true) {
        const int unknownBefore = knowledge_.unknownCells();
        if (grade == Grade::Easy ? playSingles() : playSimply()) {
            budget.spend(unknownBefore * stepsPerCell);
            return Ending::Cleared;
        }
        if (!budget.spend((unknownBefore - knowledge_.unknownCells() + 1) * stepsPerCell)) {
            return Ending::OverBudget;
        }
        if (grade < Grade::Hard) {
            return Ending::Stuck;
        }
        auto findings = analyst_.studyChanges(knowledge_, budget);
        if (findings && findings->empty() && grade == Grade::Fiendish) {
            findings = analyst_.studyCount(knowledge_, budget);
        }
        if (!findings) {
            return Ending::OverBudget;
        }
        if (findings->empty()) {
            return Ending::Stuck;
        }
        act(*findings);
    }
}

void Player::act(const Deduction& deduction) {
    lattice().forEach(deduction.heavy, deduction.mines,
                      [this](CellIndex index) { knowledge_.markMine(index); });
    lattice().forEach(deduction.light, deduction.safe, [this](CellIndex index) { dig(index); });
}

void Player::act(const Findings& findings) {
    for (const CellIndex index : findings.mines) {
        knowledge_.markMine(index);
    }
    for (const CellIndex index : findings.safe) {
        dig(index);
    }
}

void Player::toggle(CellIndex index) {
    const int change = hasMine(index) ? -1 : 1;
    mined_[index] ^= 1U;
    addToClues(index, change);
    if (knowledge_.status(index) == CellState::Unknown) {
        knowledge_.amend(index, change);
    }
}

void Player::addToClues(CellIndex index, int change) {
    mines_ += change;
    for (const int step : lattice().steps()) {
        clues_[index + step] = static_cast<std::int8_t>(clues_[index + step] + change);
    }
}

} // namespace flagday::sweeper::solver
