#include "core/sweeper/solver/hints/hint.h"

#include "core/sweeper/solver/hints/explainer.h"

#include <tuple>

#include <set>

namespace flagday::sweeper {
namespace {

using solver::CellIndex;
using solver::CellState;
using solver::Deduction;

/// Longer chains of steps are all alike when the shortest is sought.
constexpr std::size_t longestChainCompared = 8;
/// From so many on, the mines that one number each proves share a line.
constexpr int fewestToldTogether = 3;
/// The first look at the odds is a courtesy, and gets this small a share of the budget.
constexpr int firstLooksPerBudget = 50;
constexpr int stepsPerNumber = 100;

/// Play may have gone on since the question was set, and opened or exposed a cell that it asks
/// about.
std::vector<Cell> stillHidden(const Question& question) {
    std::vector<Cell> asked = question.asked;
    std::erase_if(asked, [&](Cell cell) { return question.position.clues[cell] != hiddenClue; });
    return asked;
}

class HintFinder {
public:
    explicit HintFinder(const Question& question)
        : knowledge_(question.position), explainer_(knowledge_), asked_(stillHidden(question)),
          flags_(question.position.clues.size()), reasons_(flags_.size(), untold) {
        for (const Cell cell : question.flags) {
            flags_[cell] = 1;
        }
    }

    /// The player has found these, so they need no reason, however hard it was.
    void grantFlaggedMines(const Grid<double>& odds) {
        for (const Cell cell : odds.cells()) {
            if (flags_[cell] != 0 && odds[cell] == 1 && isUnknown(cell) && !isAsked(cell)) {
                knowledge_.markMine(knowledge_.lattice().indexOf(cell));
            }
        }
    }

    Result<Hint, Failure> find(Budget& budget) {
        // Each round proves more mines, until one of them frees a cell.
        while (budget.spend(std::ssize(knowledge_.unfinished()) * stepsPerNumber)) {
            learnMines(singles());
            compareSafe(singles());
            if (!best_) {
                const std::vector<Deduction> found = pairs();
                compareSafe(found);
                if (!best_ && learnMines(found)) {
                    continue;
                }
            }
            if (best_ || (knowledge_.safeLeft() == 0 && asked_.empty())) {
                return best_ ? hintEndingIn(*best_) : Hint{};
            }
            auto step = explainer_.explainHarder({true, asked_}, budget);
            if (!step) {
                return step.error();
            }
            if (step->mines.empty() || !asked_.empty()) {
                return hintEndingIn(*step);
            }
            proofs_.push_back(*std::move(step));
            markMinesFrom(proofs_.size() - 1);
        }
        return Failure::OverBudget;
    }

private:
    static constexpr int untold = -1;

    bool isUnknown(Cell cell) const {
        return knowledge_.status(knowledge_.lattice().indexOf(cell)) == CellState::Unknown;
    }
    bool isAsked(Cell cell) const { return std::ranges::count(asked_, cell) > 0; }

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
        for (Deduction deduction : deductions) {
            if (deduction.mines != 0) {
                deduction.safe = 0;
                proofs_.push_back(explainer_.explain(deduction));
                compare(proofs_.back());
            }
        }
        markMinesFrom(first);
        return proofs_.size() > first;
    }

    void markMinesFrom(std::size_t first) {
        for (std::size_t proof = first; proof < proofs_.size(); ++proof) {
            for (const Cell mine : proofs_[proof].mines) {
                if (isUnknown(mine)) {
                    knowledge_.markMine(knowledge_.lattice().indexOf(mine));
                    reasons_[mine] = flags_[mine] != 0 ? untold : static_cast<int>(proof);
                }
            }
        }
    }

    void compareSafe(const std::vector<Deduction>& deductions) {
        for (const Deduction& deduction : deductions) {
            if (deduction.safe != 0) {
                compare(explainer_.explain(deduction));
            }
        }
    }

    /// Keeps the step if it answers the question, and in fewer lines than any other so far.
    void compare(const Inference& step) {
        if (asked_.empty() ? step.safe.empty()
                           : std::ranges::none_of(step.proof.back().cells,
                                                  [this](Cell cell) { return isAsked(cell); })) {
            return;
        }
        Length length{step.proof.size(), step.knownMines.size()};
        for (const int proof : chainBehind(step, longestChainCompared)) {
            length.first += proofs_[proof].proof.size();
        }
        if (!best_ || length < shortest_) {
            best_ = step;
            shortest_ = length;
        }
    }

    /// The steps that a step rests on, in order, or `most` of them.
    std::set<int> chainBehind(const Inference& step, std::size_t most) const {
        std::set<int> chain;
        for (std::vector leaning{&step}; !leaning.empty();) {
            const Inference* next = leaning.back();
            leaning.pop_back();
            for (const Cell mine : next->knownMines) {
                if (reasons_[mine] != untold && chain.size() < most &&
                    chain.insert(reasons_[mine]).second) {
                    leaning.push_back(&proofs_[reasons_[mine]]);
                }
            }
        }
        return chain;
    }

    Hint hintEndingIn(const Inference& last) const {
        Hint hint;
        for (const int proof : chainBehind(last, proofs_.size())) {
            hint.steps.push_back(proofs_[proof]);
        }
        const auto others = std::ranges::stable_partition(hint.steps, [](const Inference& step) {
            return step.kind == Inference::Kind::Crowded;
        });
        if (others.begin() - hint.steps.begin() >= fewestToldTogether) {
            hint.steps.front() = toldTogether({hint.steps.begin(), others.begin()});
            hint.steps.erase(hint.steps.begin() + 1, others.begin());
        }
        hint.steps.push_back(last);
        if (last.mines.empty()) {
            hint.dig =
                last.safe.empty() ? last.guess : std::ranges::min(last.safe, {}, [&](Cell cell) {
                    return std::pair(!isAsked(cell), flags_[cell]);
                });
            hint.flagged = flags_[*hint.dig] != 0;
        }
        return hint;
    }

    static Inference toldTogether(std::span<const Inference> crowded) {
        Inference all{Inference::Kind::KnownMines};
        std::set<Cell> mines;
        for (const Inference& step : crowded) {
            all.numbers.push_back(step.numbers.front());
            mines.insert(step.mines.begin(), step.mines.end());
        }
        all.mines.assign(mines.begin(), mines.end());
        const auto count = static_cast<int>(mines.size());
        all.proof = {{.kind = ProofLine::Kind::Crowded,
                      .cells = all.mines,
                      .least = count,
                      .most = count,
                      .numbers = all.numbers}};
        return all;
    }

    using Length = std::pair<std::size_t, std::size_t>;

    solver::Knowledge knowledge_;
    solver::Explainer explainer_;
    std::vector<Cell> asked_;
    Grid<std::uint8_t> flags_;
    /// The steps that proved mines, and for each mine the one to tell.
    std::vector<Inference> proofs_;
    Grid<int> reasons_;
    std::optional<Inference> best_;
    Length shortest_;
};

} // namespace

Proof proofOf(std::span<const Inference> steps) {
    Proof whole;
    for (const Inference& step : steps) {
        append(whole, step.proof);
    }
    return whole;
}

Result<Hint, Failure> findHint(const Question& question, Budget& budget) {
    HintFinder finder(question);
    Budget firstLook = budget.share(firstLooksPerBudget);
    if (const auto odds = exactOdds(question.position, firstLook)) {
        finder.grantFlaggedMines(*odds);
    } else if (odds.error() == Failure::Contradiction) {
        return Failure::Contradiction;
    }
    return finder.find(budget);
}

} // namespace flagday::sweeper
