#include "core/rwb/solver/solver.h"

#include "core/rwb/solver/exact.h"
#include "core/rwb/solver/hidden.h"
#include "core/rwb/solver/hidden_beam.h"
#include "core/rwb/solver/shorten.h"

#include <utility>

namespace flagday::rwb {
namespace {

/// Under `flip: shown`, a plan gets this fraction of the budget that is left.
constexpr int plansInBudget = 4;
constexpr std::int64_t firstWidth = 8;
constexpr std::int64_t mostWidening = 8;

/// Plays the steps of a walk by the rules, adding the flips and bumps that they need.
Solution playOut(const Board& board, Walk walk, const std::vector<Direction>& steps) {
    Solution solution;
    State state{board};
    const auto play = [&](Move move) {
        if (apply(state, move) != Event::None) {
            solution.moves.push_back(move);
        }
    };
    // A blue square that has sat out the flips joins in when it is bumped, so a wrong one is bumped
    // whenever wrong squares are blue. A right one is left alone unless it is in the way.
    const auto awaitsBump = [&](Cell cell) {
        return board.flip == FlipRule::Shown && board.squares.contains(cell) &&
               state.board.squares[cell] == Square{Colour::Blue, false};
    };
    Colour wrongColour = walk.wrongColour();
    const auto makeWrongSquares = [&](Colour colour) {
        if (std::exchange(wrongColour, colour) != colour) {
            play(Move::Flip);
        }
        for (const Direction direction : allDirections) {
            const Cell next = moved(walk.player(), direction);
            if (colour == Colour::Blue && awaitsBump(next) && walk.isWrong(next)) {
                play(tryTowards(direction));
            }
        }
    };
    for (const Direction direction : steps) {
        const Cell target = moved(walk.player(), direction);
        const Colour needed = walk.isWrong(target) ? Colour::Red : Colour::Blue;
        if (awaitsBump(target)) {
            makeWrongSquares(opposite(needed));
        }
        if (awaitsBump(target)) {
            play(tryTowards(direction));
        }
        makeWrongSquares(needed);
        play(tryTowards(direction));
        walk.step(direction);
    }
    // Wins a board that is all red, and does nothing to one that is won.
    play(Move::Flip);
    solution.par = state.moves;
    return solution;
}

/// Plays `opening`. Unless that wins, it chooses for the hidden squares left and plans the rest.
Solution finishWithPlan(const Board& board, std::vector<Move> opening, Budget& budget) {
    State state{board};
    for (const Move move : opening) {
        apply(state, move);
    }
    if (isWon(state.board)) {
        return {std::move(opening), state.moves};
    }
    const HiddenPlan plan = planHiddenSquares(state.board);
    Budget share = budget.share(plansInBudget);
    const Solution rest =
        playOut(state.board, plan.start, findShortWalk({&plan.opening, 1}, share).walk.steps());
    opening.insert(opening.end(), rest.moves.begin(), rest.moves.end());
    return {std::move(opening), state.moves + rest.par};
}

/// A plan alone is best where few squares are hidden, and ever wider beams are elsewhere.
Solution solveWithHiddenSquares(const Board& board, Budget& budget) {
    Solution best = finishWithPlan(board, {}, budget);
    for (std::int64_t last = 0, width = firstWidth;
         width > last && !best.shortest && !budget.exhausted();) {
        const std::int64_t before = budget.left();
        const auto [moves, exhaustive] = searchHiddenBeam(board, width, best.par, budget);
        const std::int64_t spent = before - budget.left() + 1;
        if (Solution next = finishWithPlan(board, moves, budget); next.par < best.par) {
            best = std::move(next);
        }
        best.shortest = exhaustive;
        last = width;
        width = std::min(width * mostWidening, width * budget.left() / spent * 3 / 4);
    }
    return best;
}

Solution solveWithBeams(const Board& board, Budget& budget) {
    std::vector<Walk> starts{Walk(board, Colour::Blue), Walk(board, Colour::Red)};
    std::erase_if(starts, [](const Walk& start) { return start.surplus() != 0; });
    const ShortWalk found = findShortWalk(starts, budget);
    // Whatever the aim, the same steps need the same flips.
    Solution solution = playOut(board, starts.front(), found.walk.steps());
    solution.shortest = found.proven;
    return solution;
}

} // namespace

std::optional<Solution> solve(const Board& board, Budget& budget) {
    if (isWon(board)) {
        return Solution{.shortest = true};
    }
    if (!isWinnable(board)) {
        return std::nullopt;
    }
    if (board.flip == FlipRule::Shown && !isFullyShown(board)) {
        return solveWithHiddenSquares(board, budget);
    }
    if (board.squares.size().area() <= mostExactSquares) {
        if (const auto moves = searchExactly(board, budget)) {
            return Solution{*moves, static_cast<int>(moves->size()), true};
        }
    }
    return solveWithBeams(board, budget);
}

std::string lettersOf(const std::vector<Move>& moves) {
    constexpr std::string_view letters = "UDLRF";
    std::string text;
    for (const Move move : moves) {
        text += letters[static_cast<std::size_t>(move)];
    }
    return text;
}

} // namespace flagday::rwb
