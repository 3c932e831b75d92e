#include "core/sweeper/solver/verdict.h"

#include "core/sweeper/solver/player.h"

#include <limits>

namespace flagday::sweeper {
namespace {

/// An unknown cell with a settled neighbour.
bool isAtEdgeOfUnknown(const solver::Knowledge& knowledge, solver::CellIndex index) {
    using solver::CellState;
    const auto settled = [&](int step) {
        const CellState status = knowledge.status(index + step);
        return status == CellState::Open || status == CellState::Mine;
    };
    return knowledge.status(index) == CellState::Unknown &&
           std::ranges::any_of(knowledge.lattice().steps(), settled);
}

/// A lone number above 0 proves a cell safe only by touching every mine. A board's only safe
/// cell needs no proof.
bool mayLeadOn(const solver::Player& player, solver::CellIndex start, int safeCells) {
    const int clue = player.clueAt(start);
    return clue == 0 || clue == player.mines() || safeCells == 1;
}

std::vector<Cell> stuckCells(const solver::Knowledge& knowledge) {
    std::vector<Cell> edge;
    std::vector<Cell> unknown;
    for (const Cell cell : CellsOf(knowledge.lattice().size())) {
        const solver::CellIndex index = knowledge.lattice().indexOf(cell);
        if (knowledge.status(index) == solver::CellState::Unknown) {
            (isAtEdgeOfUnknown(knowledge, index) ? edge : unknown).push_back(cell);
        }
    }
    return edge.empty() ? unknown : edge;
}

} // namespace

Verdict judge(const Board& board, Budget& budget) {
    if (!canBegin(board)) {
        return {};
    }
    solver::Player player(board);
    player.begin(board.start);
    const solver::Ending ending = player.play(budget);
    if (ending != solver::Ending::Stuck) {
        return {ending == solver::Ending::Cleared ? NoGuess::Yes : NoGuess::Undecided};
    }
    return {NoGuess::No, stuckCells(player.knowledge()), player.knowledge().safeLeft()};
}

StartSearch findStart(const Board& board, Budget& budget) {
    solver::Player player(board);
    const int safeCells = board.safeCells();
    StartSearch search;
    int fewestLeft = std::numeric_limits<int>::max();
    // A cell that was reached from another start shows nothing that the other did not.
    std::vector<bool> reached(player.lattice().indices());
    for (const Cell cell : board.ground.cells()) {
        const solver::CellIndex start = player.lattice().indexOf(cell);
        if (board.ground[cell] != Ground::Safe || reached[start]) {
            continue;
        }
        search.start = search.start.value_or(cell);
        if (board.clues.empty() && !mayLeadOn(player, start, safeCells)) {
            continue;
        }
        player.begin(cell);
        const solver::Ending ending = player.play(budget);
        if (ending == solver::Ending::Cleared) {
            return {NoGuess::Yes, cell};
        }
        if (ending == solver::Ending::OverBudget || !budget.spend(std::ssize(reached))) {
            return {NoGuess::Undecided, search.start};
        }
        if (player.knowledge().safeLeft() < fewestLeft) {
            fewestLeft = player.knowledge().safeLeft();
            search.start = cell;
        }
        for (solver::CellIndex index = 0; index < std::ssize(reached); ++index) {
            if (player.knowledge().status(index) == solver::CellState::Open) {
                reached[index] = true;
            }
        }
    }
    return search;
}

} // namespace flagday::sweeper
