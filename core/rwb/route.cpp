#include "core/rwb/route.h"

#include "core/rwb/game.h"

namespace flagday::rwb {
namespace {

void addLeg(Route& route, State& state, flagday::Move move) {
    const Cell from = state.board.player;
    if (play(state, move) == Event::None) {
        return;
    }
    if (move.kind == MoveKind::Flip) {
        route.push_back({RouteStep::Kind::Flip, from, from});
    } else {
        const bool stepped = state.board.player != from;
        route.push_back({stepped ? RouteStep::Kind::Step : RouteStep::Kind::Bump, from, move.cell});
    }
}

} // namespace

Route routeOf(Board board, std::span<const Move> moves) {
    Route route;
    State state{std::move(board)};
    for (const Move move : moves) {
        addLeg(route, state, recorded(move, state.board.player));
    }
    return route;
}

Route routeOf(Board board, std::span<const flagday::Move> moves) {
    Route route;
    State state{std::move(board)};
    for (const flagday::Move move : moves) {
        addLeg(route, state, move);
    }
    return route;
}

} // namespace flagday::rwb
