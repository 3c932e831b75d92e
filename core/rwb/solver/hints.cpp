#include "core/rwb/solver/hints.h"

namespace flagday::rwb {
namespace {

/// Under `flip: all` a bump changes nothing that matters, so it does not leave the plan.
bool playsAlike(const Board& one, const Board& other) {
    if (one.player != other.player || one.flip != other.flip ||
        one.squares.size() != other.squares.size()) {
        return false;
    }
    return one.flip == FlipRule::Shown ? one.squares == other.squares
                                       : std::ranges::equal(one.squares, other.squares, {},
                                                            &Square::colour, &Square::colour);
}

} // namespace

Hint Guide::hint(const Board& board, Budget& budget) {
    if (isWon(board)) {
        return AlreadyWon{};
    }
    if (auto imbalance = findImbalance(board)) {
        return *std::move(imbalance);
    }
    if (const auto next = lookUp(board)) {
        return *next;
    }
    planned_ = board;
    plan_ = solve(board, budget).value();
    return lookUp(board).value();
}

std::optional<NextMove> Guide::lookUp(const Board& board) const {
    // Should the plan pass through the board twice, its last visit is the one that makes progress.
    std::optional<NextMove> next;
    State state{planned_};
    for (const Move move : plan_.moves) {
        const bool here = playsAlike(state.board, board);
        const int movesLeft = plan_.par - state.moves;
        const bool bump = apply(state, move) == Event::Bumped;
        if (here) {
            const Cell target = move == Move::Flip
                                    ? board.player
                                    : moved(board.player, static_cast<Direction>(move));
            next = NextMove{move, target, bump, movesLeft, plan_.shortest};
        }
    }
    return next;
}

} // namespace flagday::rwb
