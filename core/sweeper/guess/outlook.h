#pragma once

#include "core/sweeper/solver/analyst.h"

namespace flagday::sweeper::solver {

/// A position with all that follows from it: every cell that is still unknown is uncertain.
struct Outlook {
    explicit Outlook(Knowledge known) : knowledge(std::move(known)) {}

    Knowledge knowledge;
    /// The chance of a mine, for each unknown cell.
    std::vector<double> chances;
    Count layouts;
    /// The cells that have been proved safe since the list was last cleared.
    std::vector<CellIndex> safe;
    std::vector<CellIndex> uncertain;

    /// Makes only the deductions that take one or two numbers.
    void deduce();

    /// Fills in the rest from `knowledge`. `cells` must take in all that are unknown.
    std::optional<Failure> workOut(std::span<const CellIndex> cells, Analyst& analyst,
                                   Budget& budget);

    /// Whether the cell's number is plain before it is dug, so that digging it teaches nothing.
    /// It finds only the common cases.
    bool isMute(CellIndex cell) const;
};

std::vector<CellIndex> everyCellOf(const Lattice& lattice);

Result<Outlook, Failure> outlookOf(const Position& position, Analyst& analyst, Budget& budget);

/// Answers what a position would be if some more were known.
class Supposer {
public:
    Supposer(const Outlook& now, Analyst& analyst, Budget& budget)
        : now_(now), then_(now.knowledge), analyst_(analyst), budget_(budget) {}

    const Outlook& now() const { return now_; }
    const Outlook& then() const { return then_; }
    /// Set once some answer was over the budget, and so was given as 0.
    bool failed() const { return failed_; }

    /// The chance that what `change` does to the knowledge is true. Unless that is 0, `then` is
    /// what follows.
    template <class Change> double suppose(Change change) {
        then_.knowledge = now_.knowledge;
        then_.safe.clear();
        change(then_.knowledge);
        const auto failure = then_.workOut(now_.uncertain, analyst_, budget_);
        failed_ |= failure == Failure::OverBudget;
        return failure ? 0 : then_.layouts.over(now_.layouts);
    }

private:
    const Outlook& now_;
    Outlook then_;
    Analyst& analyst_;
    Budget& budget_;
    bool failed_ = false;
};

} // namespace flagday::sweeper::solver
