#pragma once

#include "core/sweeper/proof/prover.h"
#include "core/sweeper/solver/analyst.h"
#include "core/sweeper/solver/hints/inference.h"

namespace flagday::sweeper::solver {

/// Turns reasoning into steps with their proofs, and changes nothing that is known.
class Explainer {
public:
    /// Which cells a step should decide.
    struct Wish {
        /// A safe cell is taken if its proof is not much harder than a mine's.
        bool prefersSafe = false;
        /// Unless it is empty, only these will do.
        std::span<const Cell> asked;
    };

    explicit Explainer(Knowledge& knowledge)
        : knowledge_(knowledge), analyst_(knowledge.lattice()) {}

    /// Where a pair decides cells of both kinds, the step takes only the safe ones.
    Inference explain(const Deduction& deduction) const;
    /// The step with the simplest proof, or else a Guess. Some cell must be unknown.
    Result<Inference, Failure> explainHarder(Wish wish, Budget& budget);

private:
    /// The cells that the numbers decide without the count.
    std::vector<Goal> decidedByCases(Wish wish, Budget& budget);
    std::vector<Goal> distinct(std::vector<Goal> goals, Wish wish) const;
    /// `byCases` is empty if the count is needed.
    Proof proveAny(std::span<const Goal> goals, std::span<const Goal> byCases,
                   const Budget& budget);
    std::vector<CellIndex> numbersNear(std::span<const Goal> goals);
    std::vector<CellIndex> allNumbers();
    /// Numbers that settle a cell, of which none can be left out.
    std::vector<Cell> fewestNumbersProving(Cell cell, Budget& budget);
    Inference guessBy(const std::vector<double>& chances) const;
    Inference stepOf(Proof proof) const;
    std::vector<Cell> cellsThatAre(CellState status) const;

    Knowledge& knowledge_;
    Analyst analyst_;
};

} // namespace flagday::sweeper::solver
