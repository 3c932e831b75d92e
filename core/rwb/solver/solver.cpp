#include "core/rwb/solver/solver.h"

#include "core/rwb/solver/exact.h"
#include "core/rwb/solver/hidden.h"
#include "core/rwb/solver/shorten.h"

namespace flagday::rwb {
namespace {

/// A board this small has at most 20 * 2 * C(19, 9) winnable positions, and the exact search may
/// store them all. On a larger one it may fail, so it leaves most of the budget to the beams.
constexpr int alwaysProvenSquares = 20;
constexpr std::int64_t alwaysProvenPositions = 3'695'120;
constexpr int smallBoardPercent = 75;
constexpr int largeBoardPercent = 35;
static_assert(fullSolveSteps * smallBoardPercent / 100 >= alwaysProvenPositions);

/// Plays the steps of a walk by the rules, adding the flips and bumps that they need.
Solution playOut(const Board& board, Walk walk, const std::vector<Direction>& steps) {
    Solution solution;
    State state{board};
    const auto play = [&](Move move) {
        if (apply(state, move) != Event::None) {
            solution.moves.push_back(move);
        }
    };
    for (const Direction direction : steps) {
        const Cell target = moved(walk.player(), direction);
        const Square square = state.board.squares[target];
        const bool meantRed = walk.isWrong(target) == (walk.wrongColour() == Colour::Red);
        // A blue square that has sat out the flips joins in when it is bumped, which must happen
        // while the walk means it to be blue.
        const bool bump =
            board.flip == FlipRule::Shown && !square.shown && square.colour == Colour::Blue;
        if (bump && meantRed) {
            play(Move::Flip);
        }
        if (bump) {
            play(tryTowards(direction));
        }
        if (bump || !meantRed) {
            play(Move::Flip);
        }
        play(tryTowards(direction));
        walk.step(direction);
    }
    // Wins a board that is all red, and does nothing to one that is won.
    play(Move::Flip);
    solution.par = state.moves;
    return solution;
}

Solution solveWithHiddenSquares(const Board& board, Budget& budget) {
    const HiddenPlan plan = planHiddenSquares(board);
    return playOut(board, plan.start, findShortWalk({&plan.opening, 1}, budget).walk.steps());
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
    if (const int squares = board.squares.size().area(); squares <= mostExactSquares) {
        const int percent = squares <= alwaysProvenSquares ? smallBoardPercent : largeBoardPercent;
        if (const auto moves = searchExactly(board, budget.left() / 100 * percent, budget)) {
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
