#include "core/sweeper/solver/repair.h"

#include "core/sweeper/solver/player.h"

#include <cstdlib>

namespace flagday::sweeper::solver {
namespace {

/// How many stuck numbers are compared for the one that a change frees soonest.
constexpr int numbersSampled = 4;
constexpr int stepsPerChange = 150;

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
        Few fewest;
        for (int sample = 0; sample < numbersSampled; ++sample) {
            const Spot number = numbers[random_.below(static_cast<int>(numbers.size()))];
            Few changes;
            player_.lattice().forEach(number, knowledge_.unknownAround(number), [&](Spot spot) {
                if (player_.hasMine(spot) == removing) {
                    changes.push(spot);
                }
            });
            if (sample == 0 || changes.size() < fewest.size()) {
                fewest = changes;
            }
        }
        for (const Spot spot : fewest) {
            player_.toggle(spot);
        }
    }

    /// No number touches the unknown cells, because known mines wall them in.
    void breachWall() {
        const Spot wall = findSpot([this](Spot spot) {
            return knowledge_.status(spot) == Status::Mine && knowledge_.unknownAround(spot) != 0;
        });
        knowledge_.forgetMine(wall);
        player_.toggle(wall);
    }

    void restoreCount() {
        while (player_.mines() != wanted_) {
            const bool removing = player_.mines() > wanted_;
            player_.toggle(findSpot([&](Spot spot) {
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
};

} // namespace

std::optional<Board> repair(const Board& board, RepairTerms terms, Random& random, Budget& budget) {
    return Repairer(board, terms, random, budget).run();
}

} // namespace flagday::sweeper::solver
