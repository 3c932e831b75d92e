#include "core/sweeper/board.h"

#include "core/sweeper/rules.h"

namespace flagday::sweeper {

Grid<std::uint8_t> countNeighbours(const Board& board) {
    Grid<std::uint8_t> numbers(board.ground.size());
    for (const Cell cell : board.ground.cells()) {
        if (board.ground[cell] == Ground::Mine) {
            for (const Cell neighbour : numbers.around(cell)) {
                ++numbers[neighbour];
            }
        }
    }
    return numbers;
}

bool cluesOpenAll(const Board& board) {
    return !board.clues.empty() && State(board, RuleSet::Modern).safeLeft == 0;
}

BoardStats measureBoard(const Board& board) {
    State state(board, RuleSet::Modern);
    int openings = 0;
    for (const Cell cell : board.ground.cells()) {
        if (board.ground[cell] == Ground::Safe && state.numbers[cell] == 0 &&
            state.covers[cell] == Cover::Plain) {
            apply(state, {MoveKind::Dig, cell});
            ++openings;
        }
    }
    return {.bbbv = openings + state.safeLeft, .openings = openings};
}

} // namespace flagday::sweeper
