#include "core/rwb/hints/purpose.h"

#include "core/rwb/solver/walk.h"

#include <optional>

namespace flagday::rwb {
namespace {

/// As many moves as can be taken in at a glance.
constexpr std::size_t longestPassage = 12;
/// A shorter run of steps is more often part of a manoeuvre.
constexpr std::size_t shortestSweep = 3;

std::vector<Cell> sidesOf(Cell cell, Size size) {
    std::vector<Cell> sides;
    for (const Direction direction : allDirections) {
        if (size.contains(moved(cell, direction))) {
            sides.push_back(moved(cell, direction));
        }
    }
    return sides;
}

std::vector<Cell> straysOf(const Board& view) {
    std::vector<Cell> strays;
    for (const Cell cell : view.squares.cells()) {
        const Square square = view.squares[cell];
        const auto cutsOff = [&](Cell side) {
            return side == view.player ||
                   view.squares[side] == Square{opposite(square.colour), true};
        };
        if (square.shown && cell != view.player &&
            std::ranges::all_of(sidesOf(cell, view.squares.size()), cutsOff)) {
            strays.push_back(cell);
        }
    }
    return strays;
}

/// The squares that are joined to `cell` by its colour.
std::vector<Cell> patchOf(const Board& view, Cell cell) {
    std::vector<Cell> patch{cell};
    for (std::size_t next = 0; next < patch.size(); ++next) {
        for (const Cell side : sidesOf(patch[next], view.squares.size())) {
            if (side != view.player && view.squares[side] == view.squares[cell] &&
                std::ranges::count(patch, side) == 0) {
                patch.push_back(side);
            }
        }
    }
    return patch;
}

class Narrator {
public:
    Narrator(const Board& view, std::span<const Move> plan)
        : plan_(plan), views_{view}, strays_(straysOf(view)) {
        for (State state{view}; views_.size() <= std::min(plan.size(), longestPassage);) {
            const Move move = plan[views_.size() - 1];
            if (!state.board.squares[targetOf(move, state.board.player)].shown) {
                break;
            }
            apply(state, move);
            views_.push_back(state.board);
        }
    }

    Passage passage() const {
        const Board& view = views_.front();
        const std::vector<Cell> sides = sidesOf(view.player, view.squares.size());
        const auto isBlue = [&](Cell cell) { return view.squares[cell] == playersSquare; };
        if (known() == 0) {
            return upTo(1, Purpose::TryWhite);
        }
        if (plan_.front() == Move::Flip && isWon(views_[1])) {
            return upTo(1, Purpose::FlipToWin);
        }
        for (std::size_t first = 0; first < known(); first += stepsFrom(first) + 1) {
            if (auto found = achievedWithRun(first)) {
                return *std::move(found);
            }
        }
        if (isWon(views_.back())) {
            return upTo(known(), Purpose::Win);
        }
        if (std::ranges::all_of(sides, isBlue)) {
            return upTo(1 + stepsFrom(1), Purpose::FlipFree, 0, sides);
        }
        return known() < longestPassage ? upTo(plan_.size(), Purpose::ReachWhite)
                                        : upTo(longestPassage / 2, Purpose::Onward);
    }

private:
    /// How many of the plan's moves have an outcome in `views_`.
    std::size_t known() const { return views_.size() - 1; }

    std::size_t stepsFrom(std::size_t first) const {
        std::size_t end = first;
        while (end < known() && plan_[end] != Move::Flip) {
            ++end;
        }
        return end - first;
    }

    Passage upTo(std::size_t moves, Purpose purpose, std::size_t count = 0,
                 std::vector<Cell> squares = {}) const {
        return {purpose,
                {plan_.begin(), plan_.begin() + moves},
                static_cast<int>(count),
                std::move(squares)};
    }

    /// What is achieved once the run of steps from `first` on has ended.
    std::optional<Passage> achievedWithRun(std::size_t first) const {
        const std::size_t steps = stepsFrom(first);
        const std::size_t moves = first + steps;
        const Board& after = views_[moves];
        const std::vector<Cell> left = straysOf(after);
        std::vector<Cell> gone = strays_;
        std::erase_if(gone, [&](Cell stray) { return std::ranges::count(left, stray) > 0; });
        if (std::vector<Cell> pair = joined(gone, moves); !pair.empty()) {
            return upTo(moves, Purpose::JoinStrays, 0, std::move(pair));
        }
        if (first == 0 && (steps >= shortestSweep || isWon(after))) {
            const bool strands = std::ranges::any_of(left, [&](Cell stray) {
                return after.squares[stray].colour == Colour::Red &&
                       distance(stray, after.player) > 1;
            });
            return upTo(moves, strands ? Purpose::Sweep : Purpose::CleanSweep, steps);
        }
        if (steps >= shortestSweep) {
            return upTo(moves, Purpose::LineUpSweep, steps);
        }
        if (left.size() < strays_.size()) {
            return upTo(moves, Purpose::ClearStrays, strays_.size() - left.size(), std::move(gone));
        }
        return std::nullopt;
    }

    /// Two of the former strays that the player has not trodden on, and that share a patch.
    std::vector<Cell> joined(std::vector<Cell> gone, std::size_t moves) const {
        for (const Board& view : std::span(views_).first(moves + 1)) {
            std::erase(gone, view.player);
        }
        for (const Cell one : gone) {
            for (const Cell other : patchOf(views_[moves], one)) {
                if (other != one && std::ranges::count(gone, other) > 0) {
                    return {one, other};
                }
            }
        }
        return {};
    }

    std::span<const Move> plan_;
    /// Before the plan, and after each of its first moves.
    std::vector<Board> views_;
    std::vector<Cell> strays_;
};

} // namespace

Passage firstPassage(const Board& view, std::span<const Move> plan) {
    return Narrator(view, plan).passage();
}

} // namespace flagday::rwb
