#include "core/rwb/blind/par.h"

#include "core/rwb/blind/player.h"
#include "core/rwb/picture.h"

#include <cstdlib>
#include <functional>
#include <numeric>

namespace flagday::rwb {
namespace {

/// Planning an ending again after each move would take seconds where its moves, times the squares
/// of the board, come to more than this.
constexpr int largestEndingToRethink = 10'000;

/// On a larger board, luck evens out within one game.
constexpr int squaresInAllGames = 512;
constexpr int fewestGames = 3;
constexpr int mostGames = 16;

/// Only the first tie-break plans afresh for each move. The others count for their length alone,
/// and save time by playing each plan out.
BlindGame playWith(BlindPlayer& player, const Board& board, int tieBreak,
                   const TaskControl& control) {
    State state{board};
    BlindGame game;
    // Fresh plans could lead round in a circle. A plan that is played out always tries a white
    // square or wins, so that is done when a view comes a second time.
    std::vector<Board> views;
    while (!isWon(state.board) && !control.stop.stop_requested()) {
        const Picture picture = pictureOf(state);
        std::vector<Move> plan = player.plan(picture, tieBreak);
        if (plan.empty()) {
            break;
        }
        Board view = viewOf(picture);
        const bool longEnding =
            isFullyShown(view) &&
            std::ssize(plan) * view.squares.size().area() > largestEndingToRethink;
        if (tieBreak == 0 && !longEnding && std::ranges::find(views, view) == views.end()) {
            views.push_back(std::move(view));
            plan.resize(1);
        }
        for (const Move move : plan) {
            if (apply(state, move) != Event::None) {
                game.moves.push_back(move);
            }
        }
    }
    game.length = state.moves;
    game.won = isWon(state.board);
    return game;
}

} // namespace

BlindGame playBlind(const Board& board, const TaskControl& control) {
    BlindPlayer player(board.squares.size());
    return playWith(player, board, 0, control);
}

std::optional<Solution> blindPar(const Board& board, BlindGame own, const TaskControl& control) {
    if (!own.won) {
        return std::nullopt;
    }
    if (isFullyShown(board)) {
        Budget budget(fullSolveSteps, control);
        return solve(board, budget);
    }
    const Size size = board.squares.size();
    const int games = std::clamp(squaresInAllGames / size.area(), fewestGames, mostGames);
    BlindPlayer player(size);
    Budget progress(games, control);
    std::vector<BlindGame> wins{std::move(own)};
    for (int tieBreak = 1; tieBreak < games && progress.spend(1); ++tieBreak) {
        if (BlindGame game = playWith(player, board, tieBreak, control); game.won) {
            wins.push_back(std::move(game));
        }
    }
    const int count = static_cast<int>(wins.size());
    const int sum = std::transform_reduce(wins.begin(), wins.end(), 0, std::plus(),
                                          std::mem_fn(&BlindGame::length));
    const int par = (sum + count / 2) / count;
    const auto offPar = [&](const BlindGame& game) { return std::abs(game.length - par); };
    return Solution{std::ranges::min(wins, {}, offPar).moves, par};
}

} // namespace flagday::rwb
