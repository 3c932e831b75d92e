#include "core/sweeper/solver/design/paper.h"

#include "core/sweeper/rules.h"
#include "core/sweeper/solver/odds.h"

namespace flagday::sweeper {
namespace {

/// The safe cells whose numbers would remove some doubt, the most useful first. The best is one
/// that a player could have dug, and that says most.
std::vector<Cell> numbersWorthAdding(const Board& board, const Position& position,
                                     const Grid<double>& odds) {
    const auto isDoubtful = [&](Cell cell) { return odds[cell] > 0 && odds[cell] < 1; };
    std::vector<std::tuple<bool, std::ptrdiff_t, Cell>> ranked;
    for (const Cell cell : board.ground.cells()) {
        const auto doubts = std::ranges::count_if(board.ground.around(cell), isDoubtful);
        if (position.clues[cell] == hiddenClue && board.ground[cell] == Ground::Safe &&
            (doubts > 0 || isDoubtful(cell))) {
            ranked.emplace_back(!isDoubtful(cell), doubts, cell);
        }
    }
    std::ranges::sort(ranked, std::greater());
    std::vector<Cell> cells;
    std::ranges::transform(ranked, std::back_inserter(cells),
                           [](const auto& entry) { return std::get<Cell>(entry); });
    return cells;
}

/// Keeps the first cell, and each later one that shares no neighbour with one that was kept.
std::vector<Cell> spreadOut(const std::vector<Cell>& cells) {
    std::vector<Cell> kept;
    for (const Cell cell : cells) {
        const auto isNear = [cell](Cell other) {
            return std::abs(cell.x - other.x) <= 2 && std::abs(cell.y - other.y) <= 2;
        };
        if (std::ranges::none_of(kept, isNear)) {
            kept.push_back(cell);
        }
    }
    return kept;
}

} // namespace

std::optional<Position> paperPuzzle(const Board& board, Budget& budget) {
    const State state = openedState(board);
    Position position = positionOf(state);
    while (!budget.cancelled()) {
        const bool hurried = budget.exhausted();
        Budget spare = budget.beside(oddsSteps / 10);
        const auto odds = exactOdds(position, hurried ? spare : budget);
        // Where the odds are too tangled to work out, every hidden cell counts as doubtful.
        const auto evens = [](std::int8_t clue) { return clue == hiddenClue ? .5 : 0.; };
        const std::vector<Cell> cells =
            numbersWorthAdding(board, position, odds ? *odds : position.clues.converted(evens));
        if (cells.empty()) {
            return position;
        }
        for (const Cell cell : hurried ? spreadOut(cells) : std::vector{cells.front()}) {
            position.clues[cell] = static_cast<std::int8_t>(state.numbers[cell]);
        }
    }
    return std::nullopt;
}

} // namespace flagday::sweeper
