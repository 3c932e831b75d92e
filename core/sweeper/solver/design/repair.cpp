#include "core/sweeper/solver/design/repair.h"

#include "core/sweeper/solver/player.h"

#include <cstdlib>
#include <limits>
#include <ranges>

namespace flagday::sweeper::solver {
namespace {

/// How many stuck numbers are compared for the one that is freed with least harm.
constexpr int numbersSampled = 12;
/// Changing a cell is as bad as this many more, or fewer, pairs of touching mines.
constexpr int harmPerChange = 3;
constexpr int fewMinesBehindWall = 2;
constexpr int stepsPerChange = 250;

class Repairer {
public:
    Repairer(const Board& board, RepairTerms terms, Random& random, Budget& budget)
        : player_(board), knowledge_(player_.knowledge()), start_(board.start), given_(board.clues),
          wanted_(player_.mines()), terms_(terms), random_(random), budget_(budget),
          keptClear_(start_ && player_.clueAt(player_.lattice().indexOf(*start_)) == 0 ? 1 : 0) {}

    std::optional<Board> run() {
        const int area = player_.lattice().size().area();
        while (budget_.spend(area * stepsPerCell)) {
            player_.begin(start_);
            if (playOn()) {
                return player_.board(start_);
            }
            do {
                if (!unstick()) {
                    return std::nullopt;
                }
            } while (budget_.spend(stepsPerChange) && !playOn());
            if (terms_.keepCount) {
                restoreCount();
            }
        }
        return std::nullopt;
    }

private:
    bool playOn() {
        return terms_.sparing ? player_.play(budget_) == Ending::Cleared : player_.playSimply();
    }

    /// Additions and removals take turns, so that the density stays even across the board.
    bool unstick() {
        const std::span numbers = knowledge_.unfinished();
        budget_.spend(std::ssize(numbers));
        if (numbers.empty()) {
            return breachWall();
        }
        const int surplus = player_.mines() - wanted_;
        const bool removing = surplus > 0 || !terms_.keepCount || (surplus == 0 && random_.coin());
        UpToEight best;
        int leastHarm = std::numeric_limits<int>::max();
        for (int sample = 0; sample < numbersSampled; ++sample) {
            const CellIndex number = numbers[random_.below(static_cast<int>(numbers.size()))];
            const UpToEight changes = changesThatFree(number, removing);
            if (const int harm = harmOf(changes); harm < leastHarm) {
                best = changes;
                leastHarm = harm;
            }
        }
        for (const CellIndex index : best) {
            toggle(index);
        }
        return true;
    }

    /// The unknown cells beside the number that would make them all safe, or all mines.
    UpToEight changesThatFree(CellIndex number, bool removing) const {
        UpToEight changes;
        player_.lattice().forEach(number, knowledge_.unknownAround(number), [&](CellIndex index) {
            if (player_.hasMine(index) == removing) {
                changes.push(index);
            }
        });
        return changes;
    }

    /// Left alone, repairs herd the mines together, which makes big openings and easy boards.
    int harmOf(const UpToEight& changes) const {
        int clumping = clumping_;
        for (const CellIndex index : changes) {
            clumping += clumpingOf(index);
        }
        return changes.size() * harmPerChange + std::abs(clumping);
    }

    int clumpingOf(CellIndex toggled) const {
        return player_.hasMine(toggled) ? -player_.clueAt(toggled) : player_.clueAt(toggled);
    }

    void toggle(CellIndex index) {
        clumping_ += clumpingOf(index);
        player_.toggle(index);
    }

    /// No number touches the unknown cells, because known mines wall them in. False where only
    /// holes do.
    bool breachWall() {
        // With the last mines taken from behind it, the count proves the rest safe.
        if (!terms_.keepCount && knowledge_.minesLeft() <= fewMinesBehindWall) {
            toggle(findCell([this](CellIndex index) {
                return knowledge_.status(index) == CellState::Unknown && player_.hasMine(index);
            }));
            return true;
        }
        const auto isWall = [this](CellIndex index) {
            return knowledge_.status(index) == CellState::Mine &&
                   knowledge_.unknownAround(index) != 0;
        };
        if (std::ranges::none_of(std::views::iota(0, player_.lattice().indices()), isWall)) {
            return false;
        }
        const CellIndex wall = findCell(isWall);
        knowledge_.forgetMine(wall);
        toggle(wall);
        return true;
    }

    void restoreCount() {
        while (player_.mines() != wanted_) {
            const bool removing = player_.mines() > wanted_;
            toggle(findCell([&](CellIndex index) {
                return knowledge_.status(index) != CellState::Wall &&
                       player_.hasMine(index) == removing && !staysSafe(index);
            }));
        }
    }

    bool staysSafe(CellIndex index) const {
        const Cell cell = player_.lattice().cellOf(index);
        return std::ranges::count(given_, cell) > 0 ||
               (start_ &&
                std::max(std::abs(cell.x - start_->x), std::abs(cell.y - start_->y)) <= keptClear_);
    }

    /// A random cell that fits. There must be one.
    template <class Fits> CellIndex findCell(Fits fits) {
        for (int draws = 1;; ++draws) {
            if (const CellIndex index = random_.below(player_.lattice().indices()); fits(index)) {
                budget_.spend(draws * 2);
                return index;
            }
        }
    }

    Player player_;
    Knowledge& knowledge_;
    std::optional<Cell> start_;
    std::vector<Cell> given_;
    int wanted_;
    RepairTerms terms_;
    Random& random_;
    Budget& budget_;
    /// How far from the start no mine may be put.
    int keptClear_;
    /// The pairs of touching mines that the changes have added.
    int clumping_ = 0;
};

} // namespace

std::optional<Board> repair(const Board& board, RepairTerms terms, Random& random, Budget& budget) {
    return Repairer(board, terms, random, budget).run();
}

} // namespace flagday::sweeper::solver
