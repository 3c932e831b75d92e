#include "core/rwb/hints/guide.h"

#include "core/rwb/blind/player.h"
#include "core/rwb/picture.h"
#include "core/rwb/route.h"

namespace flagday::rwb {

Hint Guide::hint(const Board& board, Budget& budget) {
    if (isWon(board)) {
        return AlreadyWon{};
    }
    if (auto imbalance = findImbalance(board)) {
        return *std::move(imbalance);
    }
    const Picture picture = pictureOf(State{board});
    const Board view = viewOf(picture);
    const bool allShown = isFullyShown(view);
    if (restOfPlan(view).empty()) {
        planned_ = view;
        plan_ = allShown ? solve(view, budget).value()
                         : Solution{BlindPlayer(view.squares.size()).plan(picture)};
    }
    const std::span<const Move> rest = restOfPlan(view);
    Passage passage = firstPassage(view, rest);
    Route path = routeOf(view, passage.moves);
    if (!view.squares[path.back().to].shown) {
        path.back().kind = RouteStep::Kind::Try;
    }
    return NextMoves{std::move(passage), std::move(path),
                     allShown ? std::optional<int>(rest.size()) : std::nullopt, plan_.shortest,
                     isHemmedIn(picture)};
}

std::span<const Move> Guide::restOfPlan(const Board& view) const {
    // Should the plan pass through the view twice, its last visit is the one that makes progress.
    std::span<const Move> rest;
    State state{planned_};
    for (std::size_t index = 0; index < plan_.moves.size(); ++index) {
        rest = state.board == view ? std::span(plan_.moves).subspan(index) : rest;
        apply(state, plan_.moves[index]);
    }
    return rest;
}

} // namespace flagday::rwb
