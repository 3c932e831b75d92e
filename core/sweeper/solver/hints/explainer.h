#pragma once

#include "core/sweeper/solver/analyst.h"
#include "core/sweeper/solver/hints/inference.h"

namespace flagday::sweeper::solver {

/// Turns reasoning into Steps, and changes nothing that is known.
class Explainer {
public:
    explicit Explainer(Knowledge& knowledge)
        : knowledge_(knowledge), analyst_(knowledge.lattice()) {}

    Inference explain(const Deduction& deduction) const;

    /// The simplest step that proves a cell safe where one or two numbers do not, or else a Guess.
    /// Some cell must be unknown.
    Result<Inference, Failure> explainHarder(Budget& budget);

    /// Numbers that settle a cell, of which none can be left out. Where the mine count is needed
    /// too, all those that are linked to it.
    std::vector<CellIndex> fewestNumbersProving(CellIndex cell, Budget& budget);

private:
    Result<std::optional<Inference>, Failure> byCases(Budget& budget);
    Result<Inference, Failure> byOdds(Budget& budget);
    Inference guessBy(const std::vector<double>& chances) const;

    Inference stepFrom(Inference::Kind kind, std::span<const CellIndex> numbers) const;
    std::vector<Cell> cellsAround(CellIndex number, Around cells) const;
    std::vector<Cell> cellsThatAre(CellState status) const;

    Knowledge& knowledge_;
    Analyst analyst_;
};

} // namespace flagday::sweeper::solver
