#include "core/sweeper/solver/design/fair_deal.h"

#include "core/sweeper/deal.h"
#include "core/sweeper/solver/design/repair.h"
#include "core/sweeper/solver/player.h"

#include <cstdlib>

namespace flagday::sweeper {
namespace {

constexpr int expertMines = 99;
constexpr int expertCells = 480;
/// The share of layouts that are no-guess falls exponentially with the mines.
constexpr int mostMinesToReject = 200;
/// Only narrow strips, where nearly every layout has a coin toss, use these up.
constexpr int mostRejections = 2000;
/// On big boards one repair drifts little, so the repairs that are compared cover this many cells.
constexpr int cellsRepaired = 6000;
constexpr int mostRepairs = 16;
/// Repairs after the first may use one part in this many of the budget.
constexpr int comparisonsPerBudget = 50;

/// Every no-guess layout is equally likely.
std::optional<Board> dealByRejection(Size size, int mines, Cell start, Random& random,
                                     Budget& budget) {
    Board board = dealRandom(size, mines, start, random);
    solver::Player player(board);
    for (int rejected = 0; rejected < mostRejections && budget.spend(size.area()); ++rejected) {
        player.begin(start);
        if (player.play(budget) == solver::Ending::Cleared) {
            return board;
        }
        board = dealRandom(size, mines, start, random);
        player.load(board);
    }
    return std::nullopt;
}

/// Repairs tend to make a board easier, so of several it takes the nearest in 3BV to the original.
std::optional<Board> dealByRepair(const Board& uniform, Random& random, Budget& budget) {
    std::optional<Board> best = solver::repair(uniform, {}, random, budget);
    const int repairs = std::min(mostRepairs, cellsRepaired / uniform.ground.size().area());
    if (!best || repairs < 2) {
        return best;
    }
    const int wanted = measureBoard(uniform).bbbv;
    const auto driftOf = [&](const Board& board) {
        return std::abs(measureBoard(board).bbbv - wanted);
    };
    Budget spare = budget.share(comparisonsPerBudget);
    int leastDrift = driftOf(*best);
    for (int made = 1; made < repairs && leastDrift > 0; ++made) {
        std::optional<Board> other = solver::repair(uniform, {}, random, spare);
        if (const int drift = other ? driftOf(*other) : leastDrift; drift < leastDrift) {
            best = std::move(other);
            leastDrift = drift;
        }
    }
    return best;
}

} // namespace

std::optional<Board> dealFair(Size size, int mines, Cell start, Random& random, Budget& budget) {
    if (mines <= mostMinesToReject && mines * expertCells <= expertMines * size.area()) {
        if (auto board = dealByRejection(size, mines, start, random, budget)) {
            return board;
        }
    }
    return dealByRepair(dealRandom(size, mines, start, random), random, budget);
}

} // namespace flagday::sweeper
