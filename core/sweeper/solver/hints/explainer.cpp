#include "core/sweeper/solver/hints/explainer.h"

#include "core/sweeper/proof/proof_writer.h"

#include <algorithm>
#include <set>

namespace flagday::sweeper::solver {
namespace {

/// So many certain cells are compared for the shortest proof.
constexpr std::size_t mostGoals = 24;
constexpr std::size_t numbersNearGoal = 48;
/// With more unknown cells than this, the mine count shortens no proof.
constexpr int mostCellsToCount = 100;
/// What one search for a proof may take: some tens of milliseconds.
constexpr std::int64_t proofSteps = 6'000'000;

} // namespace

Inference Explainer::explain(const Deduction& deduction) const {
    const auto [heavy, mines, light, safe] = deduction;
    const Lattice& lattice = knowledge_.lattice();
    Goal goal{.isMine = safe == 0};
    lattice.forEach(goal.isMine ? heavy : light, goal.isMine ? mines : safe,
                    [&](CellIndex index) { goal.cell = lattice.cellOf(index); });
    const std::array numbers{heavy, light};
    Budget budget(proofSteps);
    Proof proof = Prover(knowledge_, std::span(numbers).first(heavy == light ? 1 : 2), budget)
                      .byBounds({&goal, 1});
    if (ProofLine& line = proof.front(); proof.size() == 1 && line.provesMines()) {
        // It proves the known mines beside it afresh, and so leans on none.
        line.cells.insert(line.cells.end(), line.knownMines.begin(), line.knownMines.end());
        line.knownMines.clear();
        line.least = line.most = line.need = line.clue;
    }
    return stepOf(std::move(proof));
}

Result<Inference, Failure> Explainer::explainHarder(Wish wish, Budget& budget) {
    if (knowledge_.minesLeft() == 0) {
        return stepOf(writeProof(knowledge_, {{.kind = Claim::Kind::MineCount}}, 0));
    }
    const std::vector<Goal> byCases = decidedByCases(wish, budget);
    std::vector<Goal> goals = distinct(byCases, wish);
    const bool counting = goals.empty();
    if (counting) {
        const auto chances = analyst_.chances(knowledge_, budget);
        if (!chances) {
            return chances.error();
        }
        for (const Cell cell : cellsThatAre(CellState::Unknown)) {
            if (const double chance = (*chances)[knowledge_.lattice().indexOf(cell)];
                chance == 0 || chance == 1) {
                goals.push_back({cell, chance == 1});
            }
        }
        goals = distinct(std::move(goals), wish);
        if (goals.empty() || (wish.asked.empty() && goals.front().isMine)) {
            return guessBy(*chances);
        }
    }
    Proof proof = proveAny(goals, byCases, budget);
    if (wish.prefersSafe && !proof.back().provesSafe() && !goals.front().isMine) {
        std::erase_if(goals, [](Goal goal) { return goal.isMine; });
        if (Proof freeing = proveAny(goals, byCases, budget);
            std::ssize(freeing) <= shortProofLines && supposes(freeing) <= supposes(proof) &&
            freeing.back().kind != ProofLine::Kind::EveryCase) {
            proof = std::move(freeing);
        }
    }
    Inference step = stepOf(std::move(proof));
    if (counting) {
        step.kind = Inference::Kind::MineCount;
    } else if (countsMines(step.proof)) {
        // The count only shortens the proof, and the numbers alone would do.
        step.kind = Inference::Kind::Cases;
        step.numbers = fewestNumbersProving(
            std::ranges::find_if(goals,
                                 [&](Goal goal) {
                                     return std::ranges::count(step.proof.back().cells, goal.cell) >
                                            0;
                                 })
                ->cell,
            budget);
    }
    return step;
}

std::vector<Goal> Explainer::decidedByCases(Wish wish, Budget& budget) {
    std::vector<Goal> goals;
    analyst_.forEachFrontier(knowledge_, [&](std::span<const CellIndex> numbers) {
        // A frontier that is too big for memory must not hide what another proves.
        if (const auto findings = analyst_.study(knowledge_, numbers, budget)) {
            for (const bool mine : {false, true}) {
                for (const CellIndex index : mine ? findings->mines : findings->safe) {
                    goals.push_back({knowledge_.lattice().cellOf(index), mine});
                }
            }
        }
        return distinct(goals, wish).size() < mostGoals && !budget.exhausted();
    });
    return distinct(goals, wish).empty() ? std::vector<Goal>() : goals;
}

/// The safe ones come first. Cells that touch the same numbers have the same proof.
std::vector<Goal> Explainer::distinct(std::vector<Goal> goals, Wish wish) const {
    std::ranges::stable_sort(goals, {}, &Goal::isMine);
    std::set<std::vector<CellIndex>> seen;
    std::vector<Goal> kept;
    for (const Goal goal : goals) {
        if (kept.size() == mostGoals ||
            (!wish.asked.empty() && std::ranges::count(wish.asked, goal.cell) == 0)) {
            continue;
        }
        std::vector<CellIndex> numbers;
        for (const int way : knowledge_.lattice().steps()) {
            if (const CellIndex index = knowledge_.lattice().indexOf(goal.cell) + way;
                knowledge_.status(index) == CellState::Open) {
                numbers.push_back(index);
            }
        }
        if (seen.insert(numbers).second) {
            kept.push_back(goal);
        }
    }
    return kept;
}

Proof Explainer::proveAny(std::span<const Goal> goals, std::span<const Goal> byCases,
                          const Budget& budget) {
    const bool counting = byCases.empty();
    Budget own = budget.beside(proofSteps);
    const bool mayCount = counting || knowledge_.unknownCells() <= mostCellsToCount;
    Prover prover(knowledge_, mayCount ? allNumbers() : numbersNear(goals), own);
    Proof proof = prover.byBounds(goals);
    if (proof.empty() || std::ssize(proof) > shortProofLines) {
        Proof other = prover.bySupposing(goals, mayCount);
        // Where the count is only a short cut, it must not do the work of a later step.
        const auto needsCount = [&](Cell cell) {
            return std::ranges::count(byCases, cell, &Goal::cell) == 0;
        };
        if (!counting && countsMines(other) &&
            std::ranges::any_of(other.back().cells, needsCount)) {
            other = prover.bySupposing(goals, false);
        }
        keepSimpler(proof, std::move(other));
    }
    if (proof.empty()) {
        proof = prover.bySupposingMore(goals, counting);
    }
    if (!proof.empty()) {
        return proof;
    }
    const auto [cell, isMine] = goals.front();
    Budget naming = budget.beside(proofSteps);
    ProofLine line{ProofLine::Kind::EveryCase, {cell}, isMine ? 1 : 0, isMine ? 1 : 0};
    line.numbers = fewestNumbersProving(cell, naming);
    return {line};
}

std::vector<CellIndex> Explainer::numbersNear(std::span<const Goal> goals) {
    std::vector<CellIndex> numbers;
    for (const Goal goal : goals) {
        const std::span linked =
            analyst_.linkedTo(knowledge_, knowledge_.lattice().indexOf(goal.cell));
        for (const CellIndex number : linked.first(std::min(linked.size(), numbersNearGoal))) {
            if (std::ranges::count(numbers, number) == 0) {
                numbers.push_back(number);
            }
        }
    }
    return numbers;
}

std::vector<CellIndex> Explainer::allNumbers() {
    std::vector<CellIndex> all;
    analyst_.forEachFrontier(knowledge_, [&](std::span<const CellIndex> numbers) {
        // From its far end, a frontier is gone through in one direction.
        const std::span inOrder = analyst_.linkedTo(knowledge_, numbers.back());
        all.insert(all.end(), inOrder.begin(), inOrder.end());
        return true;
    });
    return all;
}

std::vector<Cell> Explainer::fewestNumbersProving(Cell cell, Budget& budget) {
    const CellIndex own = knowledge_.lattice().indexOf(cell);
    const auto proves = [&](std::span<const CellIndex> numbers) {
        const auto findings = analyst_.study(knowledge_, numbers, budget);
        return findings &&
               std::ranges::count(findings->safe, own) + std::ranges::count(findings->mines, own) !=
                   0;
    };
    const std::span linked = analyst_.linkedTo(knowledge_, own);
    std::size_t nearest = 4;
    while (nearest < linked.size() && !proves(linked.first(nearest))) {
        nearest *= 2;
    }
    std::vector<CellIndex> numbers(linked.begin(),
                                   linked.begin() + std::min(nearest, linked.size()));
    for (auto index = std::ssize(numbers) - 1;
         index >= 0 && numbers.size() > 1 && !budget.exhausted(); --index) {
        const CellIndex left = numbers[index];
        numbers.erase(numbers.begin() + index);
        if (!proves(numbers)) {
            numbers.insert(numbers.begin() + index, left);
        }
    }
    std::vector<Cell> cells(numbers.size());
    std::ranges::transform(numbers, cells.begin(),
                           [this](CellIndex index) { return knowledge_.lattice().cellOf(index); });
    return cells;
}

Inference Explainer::guessBy(const std::vector<double>& chances) const {
    const Lattice& lattice = knowledge_.lattice();
    // Of equally safe cells, the one with fewest unknown neighbours most often opens an area.
    const Cell safest = std::ranges::min(cellsThatAre(CellState::Unknown), {}, [&](Cell cell) {
        const CellIndex index = lattice.indexOf(cell);
        return std::pair(chances[index], countOf(knowledge_.unknownAround(index)));
    });
    return {.guess = safest, .guessChance = chances[lattice.indexOf(safest)]};
}

Inference Explainer::stepOf(Proof proof) const {
    using enum Inference::Kind;
    const ProofLine& last = proof.back();
    Inference step{.numbers = numbersOf(proof)};
    (last.provesSafe() ? step.safe : step.mines) = last.cells;
    if (countsMines(proof)) {
        step.kind = knowledge_.minesLeft() == 0 ? AllMinesFound : MineCount;
    } else if (last.kind == ProofLine::Kind::EveryCase || step.numbers.size() > 2) {
        step.kind = Cases;
    } else {
        step.kind = step.numbers.size() == 2 ? Pair : last.provesSafe() ? Satisfied : Crowded;
    }
    for (const ProofLine& line : proof) {
        std::ranges::copy_if(
            line.knownMines, std::back_inserter(step.knownMines), [this](Cell cell) {
                return knowledge_.status(knowledge_.lattice().indexOf(cell)) == CellState::Mine;
            });
    }
    std::ranges::sort(step.knownMines);
    step.knownMines.erase(std::ranges::unique(step.knownMines).begin(), step.knownMines.end());
    step.proof = std::move(proof);
    return step;
}

std::vector<Cell> Explainer::cellsThatAre(CellState status) const {
    std::vector<Cell> found;
    for (const Cell cell : CellsOf(knowledge_.lattice().size())) {
        if (knowledge_.status(knowledge_.lattice().indexOf(cell)) == status) {
            found.push_back(cell);
        }
    }
    return found;
}

} // namespace flagday::sweeper::solver
