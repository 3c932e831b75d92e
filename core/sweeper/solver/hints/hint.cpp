#include "core/sweeper/solver/hints/hint.h"

#include "core/sweeper/solver/hints/explainer.h"

#include <tuple>

namespace flagday::sweeper {
namespace {

using solver::CellIndex;
using solver::CellState;
using solver::Deduction;

/// The most steps that are told before the last one.
constexpr int longestChain = 5;
/// The first look at the odds is a courtesy, and gets this small a share of the budget.
constexpr int firstLooksPerBudget = 50;
constexpr int stepsPerNumber = 100;

class HintFinder {
public:
    HintFinder(const Position& position, std::span<const Cell> flags)
        : knowledge_(position), explainer_(knowledge_), flags_(position.clues.size()),
          reasons_(position.clues.size(), untold) {
        for (const Cell cell : flags) {
            flags_[cell] = 1;
        }
    }

    /// The player has found these, so they need no reason, however hard it was.
    void grantFlaggedMines(const Grid<double>& odds) {
        for (const Cell cell : odds.cells()) {
            if (flags_[cell] != 0 && odds[cell] == 1) {
                knowledge_.markMine(knowledge_.lattice().indexOf(cell));
            }
        }
    }

    Result<Hint, Failure> find(Budget& budget) {
        // Each round proves more mines, until one of them frees a cell.
        for (bool learned = true; learned && !best_;) {
            if (!budget.spend(std::ssize(knowledge_.unfinished()) * stepsPerNumber)) {
                return Failure::OverBudget;
            }
            learnMines(singles());
            compareSafe(singles());
            if (!best_) {
                const std::vector<Deduction> found = pairs();
                compareSafe(found);
                learned = !best_ && learnMines(found);
            }
        }
        if (best_) {
            return hintEndingIn(*best_);
        }
        if (knowledge_.safeLeft() == 0) {
            return Hint{};
        }
        const auto step = explainer_.explainHarder(budget);
        if (!step) {
            return step.error();
        }
        return hintEndingIn(*step);
    }

private:
    static constexpr int untold = -1;

    std::vector<Deduction> singles() {
        std::vector<Deduction> found;
        for (const CellIndex number : knowledge_.unfinished()) {
            if (const auto deduction = knowledge_.singleAt(number)) {
                found.push_back(*deduction);
            }
        }
        return found;
    }

    std::vector<Deduction> pairs() {
        std::vector<Deduction> found;
        for (const CellIndex number : knowledge_.unfinished()) {
            // The later partners meet this number in their own turn.
            for (int partner = 0; partner < solver::Knowledge::partners / 2; ++partner) {
                if (const auto deduction = knowledge_.pairAt(number, partner)) {
                    found.push_back(*deduction);
                }
            }
        }
        return found;
    }

    bool learnMines(const std::vector<Deduction>& deductions) {
        const std::size_t first = proofs_.size();
        for (const Deduction& deduction : deductions) {
            if (deduction.mines != 0) {
                proofs_.push_back(explainer_.explain(deduction));
            }
        }
        for (std::size_t proof = first; proof < proofs_.size(); ++proof) {
            for (const Cell mine : proofs_[proof].mines) {
                const CellIndex index = knowledge_.lattice().indexOf(mine);
                if (knowledge_.status(index) == CellState::Unknown) {
                    knowledge_.markMine(index);
                    reasons_[mine] = flags_[mine] != 0 ? untold : static_cast<int>(proof);
                }
            }
        }
        return proofs_.size() > first;
    }

    void compareSafe(const std::vector<Deduction>& deductions) {
        for (const Deduction& deduction : deductions) {
            if (deduction.safe == 0) {
                continue;
            }
            Inference step = explainer_.explain(deduction);
            // A step that proves mines as well has more to say.
            const Length length{chainBehind(step).size(), step.mines.size(),
                                step.knownMines.size()};
            if (!best_ || length < shortest_) {
                best_ = std::move(step);
                shortest_ = length;
            }
        }
    }

    /// The proofs that a step rests on, in order; cut short once there are too many to tell.
    std::vector<int> chainBehind(const Inference& step) const {
        std::vector<int> chain;
        const auto addReasons = [&](const Inference& leaning) {
            for (const Cell mine : leaning.knownMines) {
                if (reasons_[mine] != untold && std::ssize(chain) <= longestChain &&
                    std::ranges::count(chain, reasons_[mine]) == 0) {
                    chain.push_back(reasons_[mine]);
                }
            }
        };
        addReasons(step);
        for (std::size_t next = 0; next < chain.size();) {
            addReasons(proofs_[chain[next++]]);
        }
        std::ranges::sort(chain);
        return chain;
    }

    Hint hintEndingIn(const Inference& last) const {
        Hint hint;
        if (const std::vector<int> chain = chainBehind(last); std::ssize(chain) > longestChain) {
            hint.steps.push_back({.kind = Inference::Kind::KnownMines, .mines = last.knownMines});
        } else {
            for (const int proof : chain) {
                hint.steps.push_back(proofs_[proof]);
            }
        }
        hint.steps.push_back(last);
        hint.dig = last.safe.empty()
                       ? last.guess
                       : std::ranges::min(last.safe, {}, [&](Cell cell) { return flags_[cell]; });
        hint.flagged = flags_[*hint.dig] != 0;
        return hint;
    }

    using Length = std::tuple<std::size_t, std::size_t, std::size_t>;

    solver::Knowledge knowledge_;
    solver::Explainer explainer_;
    Grid<std::uint8_t> flags_;
    /// The steps that proved mines, and for each mine the one to tell.
    std::vector<Inference> proofs_;
    Grid<int> reasons_;
    std::optional<Inference> best_;
    Length shortest_;
};

} // namespace

Result<Hint, Failure> findHint(const Position& position, std::span<const Cell> flags,
                               Budget& budget) {
    HintFinder finder(position, flags);
    Budget firstLook = budget.share(firstLooksPerBudget);
    if (const auto odds = exactOdds(position, firstLook)) {
        finder.grantFlaggedMines(*odds);
    } else if (odds.error() == Failure::Contradiction) {
        return Failure::Contradiction;
    }
    return finder.find(budget);
}

} // namespace flagday::sweeper
