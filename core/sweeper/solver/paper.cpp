#include "core/sweeper/solver/paper.h"

#include "core/sweeper/rules.h"
#include "core/sweeper/solver/odds.h"

namespace flagday::sweeper {

std::optional<Position> paperPuzzle(const Board& board, Budget& budget) {
    const State state = openedState(board);
    Position position = positionOf(state);
    while (const auto odds = exactOdds(position, budget)) {
        const auto isDoubtful = [&](Cell cell) { return (*odds)[cell] > 0 && (*odds)[cell] < 1; };
        // The best number to add is one that a player could have dug, and that says most.
        std::optional<std::tuple<bool, std::ptrdiff_t, Cell>> best;
        for (const Cell cell : board.ground.cells()) {
            const auto doubts = std::ranges::count_if(board.ground.around(cell), isDoubtful);
            if (position.clues[cell] == hiddenClue && board.ground[cell] == Ground::Safe &&
                (doubts > 0 || isDoubtful(cell))) {
                best = std::max(best, std::optional(std::tuple(!isDoubtful(cell), doubts, cell)));
            }
        }
        if (!best) {
            return position;
        }
        const Cell cell = std::get<Cell>(*best);
        position.clues[cell] = static_cast<std::int8_t>(state.numbers[cell]);
    }
    return std::nullopt;
}

} // namespace flagday::sweeper
