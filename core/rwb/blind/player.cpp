#include "core/rwb/blind/player.h"

#include "core/base/random.h"
#include "core/rwb/blind/rough_outlook.h"
#include "core/rwb/solver/solver.h"
#include "core/rwb/solver/walk.h"

namespace flagday::rwb {
namespace {

/// The solver's budget for the ending, which takes about 10 ms up to 8x8.
constexpr std::int64_t endingStepsPerSquare = 1500;
constexpr std::int64_t leastEndingSteps = 100'000;

/// A liking of less than a move for some squares over others.
Grid<float> handicapsFor(Size size, int tieBreak) {
    constexpr int grades = 100;
    Grid<float> handicaps(size);
    Random random(tieBreak);
    for (float& handicap : handicaps) {
        handicap = tieBreak == 0 ? 0 : static_cast<float>(random.below(grades)) / grades;
    }
    return handicaps;
}

/// By a shortest way to the nearest white square, whatever that does to the shown ones.
std::vector<Move> straightToWhite(Board view) {
    std::vector<Cell> whites;
    for (const Cell cell : view.squares.cells()) {
        if (!view.squares[cell].shown) {
            whites.push_back(cell);
        }
    }
    const Cell goal =
        std::ranges::min(whites, {}, [&](Cell cell) { return distance(view.player, cell); });
    std::vector<Move> moves;
    for (State state{std::move(view)}; !state.board.squares[goal].shown;) {
        const Direction direction = towards(state.board.player, goal);
        const Square next = state.board.squares[moved(state.board.player, direction)];
        moves.push_back(next.colour == Colour::Blue ? Move::Flip : tryTowards(direction));
        apply(state, moves.back());
    }
    return moves;
}

} // namespace

Board viewOf(const Picture& picture) {
    const auto squareOf = [](Tile tile) {
        return Square{tile == Tile::Blue ? Colour::Blue : Colour::Red, tile != Tile::White};
    };
    return {picture.tiles.converted(squareOf), picture.cursor, FlipRule::Shown};
}

BlindPlayer::BlindPlayer(Size size) : units_(size) {
    if (size.area() <= mostTabledSquares) {
        table_.emplace(size);
    }
}

std::vector<Move> BlindPlayer::plan(const Picture& picture, int tieBreak) {
    const Board view = viewOf(picture);
    if (!isWinnable(view)) {
        return {};
    }
    if (isFullyShown(view)) {
        Budget budget(
            std::max(endingStepsPerSquare * view.squares.size().area(), leastEndingSteps));
        return solve(view, budget).value().moves;
    }
    const std::vector<Move> moves = wayToTry(view, handicapsFor(view.squares.size(), tieBreak));
    return moves.empty() ? straightToWhite(view) : moves;
}

std::vector<Move> BlindPlayer::wayToTry(const Board& view, const Grid<float>& handicaps) {
    const auto search = [&]<class Outlook>(Outlook outlook) {
        return TrySearch<Outlook>(Outlook::triesAhead, prospects_, &handicaps)
            .run(std::move(outlook), countMarks(view));
    };
    if (table_) {
        return search(ExactOutlook(view, *table_)).moves;
    }
    RoughOutlook blue(view, Colour::Blue, units_);
    RoughOutlook red(view, Colour::Red, units_);
    return search(std::move(red.movesLeft() < blue.movesLeft() ? red : blue)).moves;
}

} // namespace flagday::rwb
