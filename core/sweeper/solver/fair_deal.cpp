#include "core/sweeper/solver/fair_deal.h"

#include "core/sweeper/deal.h"
#include "core/sweeper/solver/player.h"
#include "core/sweeper/solver/repair.h"

namespace flagday::sweeper {
namespace {

constexpr int expertMines = 99;
constexpr int expertCells = 480;
/// The share of layouts that are no-guess falls exponentially with the mines.
constexpr int mostMinesToReject = 200;
/// Only narrow strips, where nearly every layout has a coin toss, use these up.
constexpr int mostRejections = 2000;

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

} // namespace

std::optional<Board> dealFair(Size size, int mines, Cell start, Random& random, Budget& budget) {
    if (mines <= mostMinesToReject && mines * expertCells <= expertMines * size.area()) {
        if (auto board = dealByRejection(size, mines, start, random, budget)) {
            return board;
        }
    }
    return solver::repair(dealRandom(size, mines, start, random), {}, random, budget);
}

} // namespace flagday::sweeper
