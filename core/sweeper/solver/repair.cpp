#include "core/sweeper/solver/repair.h"

#include "core/sweeper/solver/player.h"

#include <cstdlib>
#include <limits>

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
        : player_(board), knowledge_(player_.knowledge()), start_(*board.start),
          wanted_(player_.mines()), terms_(terms), random_(random), budget_(budget),
          keptClear_(player_.clueAt(player_.lattice().spotOf(start_)) == 0 ? 1 : 0) {}

    std::optional<Board> run() {
        const int area = player_.lattice().size().area();
        while (budget_.spend(area * stepsPerCell)) {
            player_.begin(start_);
            if (playOn()) {
                return Board{player_.ground(), start_};
            }
            do {
                unstick();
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
    void unstick() {
        const std::span numbers = knowledge_.unfinished();
        budget_.spend(std::ssize(numbers));
        if (numbers.empty()) {
            breachWall();
            return;
        }
        const int surplus = player_.mines() - wanted_;
        const bool removing = surplus > 0 || !terms_.keepCount || (surplus == 0 && random_.coin());
        Few best;
        int leastHarm = std::numeric_limits<int>::max();
        for (int sample = 0; sample < numbersSampled; ++sample) {
            const Spot number = numbers[random_.below(static_cast<int>(numbers.size()))];
            const Few changes = changesThatFree(number, removing);
            if (const int harm = harmOf(changes); harm < leastHarm) {
                best = changes;
                leastHarm = harm;
            }
        }
        for (const Spot spot : best) {
            toggle(spot);
        }
    }

    /// The unknown cells beside the number that would make them all safe, or all mines.
    Few changesThatFree(Spot number, bool removing) const {
        Few changes;
        player_.lattice().forEach(number, knowledge_.unknownAround(number), [&](Spot spot) {
            if (player_.hasMine(spot) == removing) {
                changes.push(spot);
            }
        });
        return changes;
    }

    /// Left alone, repairs herd the mines together, which makes big openings and easy boards.
    int harmOf(const Few& changes) const {
        int clumping = clumping_;
        for (const Spot spot : changes) {
            clumping += clumpingOf(spot);
        }
        return changes.size() * harmPerChange + std::abs(clumping);
    }

    int clumpingOf(Spot toggled) const {
        return player_.hasMine(toggled) ? -player_.clueAt(toggled) : player_.clueAt(toggled);
    }

    void toggle(Spot spot) {
        clumping_ += clumpingOf(spot);
        player_.toggle(spot);
    }

    /// No number touches the unknown cells, because known mines wall them in.
    void breachWall() {
        // With the last mines taken from behind it, the count proves the rest safe.
        if (!terms_.keepCount && knowledge_.minesLeft() <= fewMinesBehindWall) {
            toggle(findSpot([this](Spot spot) {
                return knowledge_.status(spot) == Status::Unknown && player_.hasMine(spot);
            }));
            return;
        }
        const Spot wall = findSpot([this](Spot spot) {
            return knowledge_.status(spot) == Status::Mine && knowledge_.unknownAround(spot) != 0;
        });
        knowledge_.forgetMine(wall);
        toggle(wall);
    }

    void restoreCount() {
        while (player_.mines() != wanted_) {
            const bool removing = player_.mines() > wanted_;
            toggle(findSpot([&](Spot spot) {
                return knowledge_.status(spot) != Status::Wall &&
                       player_.hasMine(spot) == removing && !nearStart(spot);
            }));
        }
    }

    bool nearStart(Spot spot) const {
        const Cell cell = player_.lattice().cellOf(spot);
        return std::max(std::abs(cell.x - start_.x), std::abs(cell.y - start_.y)) <= keptClear_;
    }

    /// A random spot that fits. There must be one.
    template <class Fits> Spot findSpot(Fits fits) {
        for (int draws = 1;; ++draws) {
            if (const Spot spot = random_.below(player_.lattice().spots()); fits(spot)) {
                budget_.spend(draws * 2);
                return spot;
            }
        }
    }

    Player player_;
    Knowledge& knowledge_;
    Cell start_;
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
