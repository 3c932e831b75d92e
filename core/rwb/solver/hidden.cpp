#include "core/rwb/solver/hidden.h"
#include "core/rwb/rules.h"

#include <optional>

namespace flagday::rwb {
namespace {

Walk afterVisiting(Walk walk, std::vector<Cell> squares) {
    while (!squares.empty()) {
        const Cell at = walk.player();
        const Cell nearest =
            std::ranges::min(squares, {}, [&](Cell square) { return distance(at, square); });
        walk.step(towards(at, nearest));
        std::erase(squares, walk.player());
    }
    return walk;
}

std::optional<HiddenPlan> planFor(const Board& board, Colour aim) {
    // A hidden red square must be visited, so it is wrong. A hidden blue one may be left alone, but
    // where most squares are hidden, one solid sweep is shorter than picking out the red ones.
    const bool sweepAll = 2 * countMarks(board).free > board.squares.size().area();
    Board planned = board;
    std::vector<Cell> hidden;
    for (const Cell cell : board.squares.cells()) {
        if (Square& square = planned.squares[cell]; !square.shown) {
            square.colour = square.colour == Colour::Blue && !sweepAll ? aim : opposite(aim);
            hidden.push_back(cell);
        }
    }
    const auto isRed = [&](Cell cell) { return board.squares[cell].colour == Colour::Red; };

    // The cheapest choices to change are those that force no detour, and then the nearest.
    std::ranges::stable_sort(hidden, {}, [&](Cell cell) {
        return std::pair(isRed(cell), distance(cell, board.player));
    });
    int surplus = Walk(planned, aim).surplus();
    std::vector<Cell> detours;
    for (const Cell cell : hidden) {
        const int change = planned.squares[cell].colour == aim ? signOf(cell) : -signOf(cell);
        if (change * surplus < 0) {
            surplus += change;
            planned.squares[cell].colour = opposite(planned.squares[cell].colour);
            if (isRed(cell)) {
                detours.push_back(cell);
            }
        }
    }
    if (surplus != 0) {
        return std::nullopt;
    }
    const Walk start(planned, aim);
    return HiddenPlan{start, afterVisiting(start, detours)};
}

} // namespace

HiddenPlan planHiddenSquares(const Board& board) {
    const auto blue = planFor(board, Colour::Blue);
    const auto red = planFor(board, Colour::Red);
    const auto work = [](const HiddenPlan& plan) {
        return plan.opening.length() + plan.opening.wrongCount();
    };
    return !red || (blue && work(*blue) <= work(*red)) ? blue.value() : *red;
}

} // namespace flagday::rwb
