#include "core/rwb/solver/shorten.h"

#include "core/base/random.h"
#include "core/rwb/solver/beam.h"
#include "core/rwb/solver/construct.h"

namespace flagday::rwb {
namespace {

/// Each was tuned on random deals, and none is best everywhere. The first seldom gets stuck.
constexpr std::array tunings{
    Weights{0.045F, 0.04F, 0.7F}, // large boards
    Weights{0.11F, 0.075F, 9.0F}, // middling boards
    Weights{-0.04F, 0.1F, 2.5F},  // strips
    Weights{-0.03F, 0.07F, 4.3F}, // small boards
};

/// Each tuning is tried with this fraction of the budget, and the best gets the rest.
constexpr int trialsInBudget = 20;
constexpr std::size_t narrowestTrial = 16;
constexpr std::size_t widestTrial = 500;
constexpr std::size_t narrowestBeam = 4;

class Shortener {
public:
    Shortener(std::span<const Walk> starts, Budget& budget)
        : starts_(starts), budget_(budget), estimator_(starts.front().size()),
          best_{construct(starts.front())} {}

    ShortWalk run() && {
        const std::int64_t trialSteps = budget_.left() / trialsInBudget;
        Weights favourite = tunings.front();
        std::size_t width = 0;
        for (const Weights weights : tunings) {
            const std::size_t trial = std::min(widthFor(trialSteps), widestTrial);
            if (trial >= narrowestTrial && isOpen()) {
                favourite = attempt(weights, trial) ? weights : favourite;
                width = trial;
            }
        }
        // A beam that ends early, or finds a much shorter walk, leaves enough for a wider one.
        while (isOpen() && finalWidth() >= std::max(width + width / 2, narrowestBeam)) {
            width = finalWidth();
            attempt(favourite, width);
        }
        return std::move(best_);
    }

private:
    bool isOpen() const { return !best_.proven && !budget_.exhausted(); }

    std::size_t widthFor(std::int64_t steps) const {
        return affordableWidth(estimator_, steps, best_.walk.length() - starts_.front().length());
    }
    std::size_t finalWidth() const { return widthFor(budget_.left()); }

    /// A beam gets stuck where every move raises the estimate, as when the player has carried a
    /// charge deep into a chessboard. This goes straight to any wrong square, for it to go on from.
    /// False if nothing is left to do.
    bool jolt(Walk& walk) {
        Cell goal = walk.player();
        while (walk.wrongCount() > 0 && !walk.isWrong(goal)) {
            goal = walk.size().cellAt(random_.below(walk.size().area()));
        }
        while (walk.player() != goal) {
            walk.step(towards(walk.player(), goal));
        }
        return walk.wrongCount() > 0;
    }

    /// True if it shortened the best walk.
    bool attempt(Weights weights, std::size_t width) {
        const int toBeat = best_.walk.length();
        auto [walk, exhaustive] =
            searchBeam(estimator_, starts_, {weights, width, toBeat}, budget_);
        best_.proven = exhaustive;
        const BeamSettings again{weights, std::min(width, widestTrial), toBeat};
        while (isOpen() && jolt(walk) && walk.length() + walk.wrongCount() < toBeat) {
            walk = searchBeam(estimator_, {&walk, 1}, again, budget_).walk;
        }
        walk = construct(std::move(walk));
        if (walk.length() >= toBeat) {
            return false;
        }
        best_.walk = std::move(walk);
        return true;
    }

    std::span<const Walk> starts_;
    Budget& budget_;
    Estimator estimator_;
    ShortWalk best_;
    Random random_{0};
};

} // namespace

ShortWalk findShortWalk(std::span<const Walk> starts, Budget& budget) {
    if (const auto done = std::ranges::find(starts, 0, &Walk::wrongCount); done != starts.end()) {
        return {*done, true};
    }
    return Shortener(starts, budget).run();
}

} // namespace flagday::rwb
