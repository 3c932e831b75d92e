#pragma once

#include "core/sweeper/solver/analyst.h"
#include "core/sweeper/solver/step.h"

namespace flagday::sweeper::solver {

/// Turns reasoning into Steps, and changes nothing that is known.
class Explainer {
public:
    explicit Explainer(Knowledge& knowledge)
        : knowledge_(knowledge), analyst_(knowledge.lattice()) {}

    Step explain(const Deduction& deduction) const;

    /// The simplest step that proves a cell safe where one or two numbers do not, or else a Guess.
    /// Some cell must be unknown.
    Result<Step, Failure> explainHarder(Budget& budget);

private:
    Result<std::optional<Step>, Failure> byCases(Budget& budget);
    std::vector<Spot> fewestNumbersProving(Spot safe, Budget& budget);
    Result<Step, Failure> byOdds(Budget& budget);
    Step guessBy(const std::vector<double>& chances) const;

    Step stepFrom(Step::Kind kind, std::span<const Spot> numbers) const;
    std::vector<Cell> cellsAround(Spot number, Around cells) const;
    std::vector<Cell> cellsThatAre(Status status) const;

    Knowledge& knowledge_;
    Analyst analyst_;
};

} // namespace flagday::sweeper::solver
