#include "core/catalog/first_steps.h"

#include "core/catalog/games.h"
#include "core/rwb/game.h"
#include "core/rwb/solver/solver.h"

#include <algorithm>
#include <cstdlib>

namespace flagday::catalog {
namespace {

int shortestWinOf(const rwb::Board& board) {
    Budget budget(rwb::fullSolveSteps);
    return rwb::solve(board, budget)->par;
}

std::vector<Move> goodMovesOn(const rwb::Board& board, const GameSnapshot& snapshot) {
    rwb::State state(board);
    for (const Move move : snapshot.moves) {
        rwb::play(state, move);
    }
    const int par = shortestWinOf(state.board);
    std::vector<Move> good;
    using enum rwb::Move;
    for (const rwb::Move move : {Up, Right, Down, Left, Flip}) {
        rwb::State next = state;
        rwb::apply(next, move);
        if (next.moves > state.moves && shortestWinOf(next.board) < par) {
            good.push_back(rwb::recorded(move, state.board.player));
        }
    }
    return good;
}

std::vector<Move> goodMovesOn(const sweeper::Board& board, const GameSnapshot& snapshot) {
    constexpr std::size_t mostDigs = 3;
    if (snapshot.moves.empty()) {
        return {{MoveKind::Dig, *board.start}};
    }
    std::vector<Move> good;
    if (const Odds odds = oddsOf(snapshot)) {
        for (const Cell cell : odds->cells()) {
            if ((*odds)[cell] == 0) {
                good.push_back({MoveKind::Dig, cell});
            }
        }
    }
    std::ranges::stable_sort(good, {}, [last = snapshot.moves.back().cell](Move dig) {
        return std::abs(dig.cell.x - last.x) + std::abs(dig.cell.y - last.y);
    });
    good.resize(std::min(good.size(), mostDigs));
    return good;
}

DealRequest firstStepsRequest(GameId game) {
    switch (game) {
    case GameId::Rwb: return {.game = game, .size = {4, 3}, .deal = Deal::Open};
    case GameId::Sweeper: return {.game = game, .size = {6, 4}, .mines = 4};
    }
    return {};
}

/// How often there is a choice, for a player who always takes the first good move.
int forksOn(const Board& board) {
    GameSnapshot snapshot{board};
    const std::unique_ptr<Game> game = startGame(board, snapshot.rules);
    int forks = 0;
    while (game->outcome() == Outcome::Open) {
        const std::vector<Move> good = goodMoves(snapshot);
        forks += good.size() > 1 ? 1 : 0;
        game->play(snapshot.moves.emplace_back(good.front()));
    }
    return forks;
}

} // namespace

std::vector<Move> goodMoves(const GameSnapshot& snapshot) {
    return std::visit([&](const auto& board) { return goodMovesOn(board, snapshot); },
                      snapshot.board);
}

Board dealFirstSteps(GameId game, Random& random) {
    constexpr int leastForks = 3;
    while (true) {
        if (auto board = deal(firstStepsRequest(game), std::nullopt, random);
            board && forksOn(*board) >= leastForks) {
            return *std::move(board);
        }
    }
}

} // namespace flagday::catalog
