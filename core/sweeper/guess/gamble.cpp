#include "core/sweeper/guess/gamble.h"

#include "core/sweeper/solver/player.h"

namespace flagday::sweeper {
namespace {

Position positionSeenBy(solver::Player& player) {
    Position position{Grid<std::int8_t>(player.lattice().size(), hiddenClue), player.mines()};
    for (const Cell cell : position.clues.cells()) {
        const solver::CellIndex index = player.lattice().indexOf(cell);
        if (player.knowledge().status(index) == solver::CellState::Wall) {
            position.clues[cell] = holeClue;
        } else if (player.knowledge().status(index) == solver::CellState::Open) {
            position.clues[cell] = static_cast<std::int8_t>(player.clueAt(index));
        }
    }
    return position;
}

} // namespace

Gamble gamble(const Board& board, Budget& budget) {
    solver::Player player(board);
    player.begin(board.start);
    Gamble played;
    solver::Ending ending = player.play(budget);
    for (; ending == solver::Ending::Stuck; ending = player.play(budget)) {
        const auto advice = counsel(positionSeenBy(player), budget);
        if (!advice) {
            return played;
        }
        if (advice->guess) {
            played.guesses.push_back(*advice->guess);
        }
        const Cell cell = advice->guess ? advice->guess->cell : advice->safe.front();
        if (board.ground[cell] == Ground::Mine) {
            played.outcome = Outcome::Lost;
            return played;
        }
        player.dig(player.lattice().indexOf(cell));
    }
    played.outcome = ending == solver::Ending::Cleared ? Outcome::Won : Outcome::Open;
    return played;
}

} // namespace flagday::sweeper
