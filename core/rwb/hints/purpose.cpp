#include "core/rwb/hints/purpose.h"

#include "core/rwb/patches.h"
#include "core/rwb/solver/walk.h"

#include <optional>

namespace flagday::rwb {
namespace {

/// As many moves as can be taken in at a glance.
constexpr std::size_t longestPassage = 12;
/// A shorter run of steps is more often part of a manoeuvre.
constexpr std::size_t shortestSweep = 3;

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
        if (first == 0 && isWon(after)) {
            return upTo(moves, Purpose::Win);
        }
        if (std::vector<Cell> pair = moves < known() ? joined(moves + 1) : std::vector<Cell>();
            !pair.empty()) {
            return upTo(moves + 1, Purpose::JoinStrays, 0, std::move(pair));
        }
        if (first == 0 && steps >= shortestSweep) {
            const bool strands = std::ranges::any_of(left, [&](Cell stray) {
                return after.squares[stray].colour == Colour::Red &&
                       distance(stray, after.player) > 1;
            });
            return upTo(moves, strands ? Purpose::Sweep : Purpose::CleanSweep, steps);
        }
        if (steps >= shortestSweep) {
            return upTo(moves, Purpose::LineUpSweep, steps);
        }
        if (std::vector<Cell> fetched = redStrays(moves, true);
            !fetched.empty() && left.size() < strays_.size()) {
            const std::size_t count = fetched.size();
            return upTo(moves, Purpose::ClearStrays, count, std::move(fetched));
        }
        return std::nullopt;
    }

    /// The strays that are red now, and that so many moves tread on, or do not. A blue one is no
    /// trouble to a player, who would not take it for a stray.
    std::vector<Cell> redStrays(std::size_t moves, bool trodden) const {
        std::vector<Cell> found;
        std::ranges::copy_if(strays_, std::back_inserter(found), [&](Cell stray) {
            return views_.front().squares[stray].colour == Colour::Red &&
                   (std::ranges::count(std::span(views_).first(moves + 1), stray, &Board::player) >
                    0) == trodden;
        });
        return found;
    }

    /// Two of those that are red again, and share a patch.
    std::vector<Cell> joined(std::size_t moves) const {
        const std::vector<Cell> strays = redStrays(moves, false);
        for (const Cell one : strays) {
            for (const Cell other : patchOf(views_[moves], one)) {
                if (other != one && views_[moves].squares[one].colour == Colour::Red &&
                    std::ranges::count(strays, other) > 0) {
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
