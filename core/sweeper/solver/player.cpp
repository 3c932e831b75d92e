#include "core/sweeper/solver/player.h"

namespace flagday::sweeper::solver {

Player::Player(const Board& board)
    : knowledge_(board.ground.size(), 0), analyst_(knowledge_.lattice()) {
    load(board);
}

void Player::load(const Board& board) {
    mined_.assign(lattice().spots(), 0);
    clues_.assign(lattice().spots(), 0);
    mines_ = 0;
    for (const Cell cell : board.ground.cells()) {
        if (board.ground[cell] == Ground::Mine) {
            mined_[lattice().spotOf(cell)] = 1;
            addToClues(lattice().spotOf(cell), 1);
        }
    }
}

Grid<Ground> Player::ground() const {
    Grid<Ground> ground(lattice().size());
    for (const Cell cell : ground.cells()) {
        ground[cell] = hasMine(lattice().spotOf(cell)) ? Ground::Mine : Ground::Safe;
    }
    return ground;
}

void Player::begin(Cell start) {
    knowledge_.reset(mines_);
    dig(lattice().spotOf(start));
}

bool Player::playSimply() {
    while (const auto deduction = knowledge_.nextDeduction()) {
        act(*deduction);
    }
    // With every mine found, all that is left is safe.
    return knowledge_.safeLeft() == 0 || knowledge_.minesLeft() == 0;
}

Ending Player::play(Budget& budget) {
    while (true) {
        const int unknownBefore = knowledge_.unknownCells();
        if (playSimply()) {
            budget.spend(unknownBefore * stepsPerCell);
            return Ending::Cleared;
        }
        if (!budget.spend((unknownBefore - knowledge_.unknownCells() + 1) * stepsPerCell)) {
            return Ending::OverBudget;
        }
        auto findings = analyst_.studyChanges(knowledge_, budget);
        if (findings && findings->empty()) {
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
                      [this](Spot spot) { knowledge_.markMine(spot); });
    lattice().forEach(deduction.light, deduction.safe, [this](Spot spot) { dig(spot); });
}

void Player::act(const Findings& findings) {
    for (const Spot spot : findings.mines) {
        knowledge_.markMine(spot);
    }
    for (const Spot spot : findings.safe) {
        dig(spot);
    }
}

void Player::toggle(Spot spot) {
    const int change = hasMine(spot) ? -1 : 1;
    mined_[spot] ^= 1U;
    addToClues(spot, change);
    if (knowledge_.status(spot) == Status::Unknown) {
        knowledge_.amend(spot, change);
    }
}

void Player::addToClues(Spot spot, int change) {
    mines_ += change;
    for (const int step : lattice().steps()) {
        clues_[spot + step] = static_cast<std::int8_t>(clues_[spot + step] + change);
    }
}

} // namespace flagday::sweeper::solver
