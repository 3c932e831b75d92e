#include "core/sweeper/solver/hints/explainer.h"

namespace flagday::sweeper::solver {
namespace {

/// How many safe cells are compared for the shortest proof by cases.
constexpr std::size_t proofsCompared = 6;

} // namespace

Inference Explainer::explain(const Deduction& deduction) const {
    const auto [heavy, mines, light, safe] = deduction;
    const Inference::Kind alone =
        mines != 0 ? Inference::Kind::Crowded : Inference::Kind::Satisfied;
    Inference step = heavy == light ? stepFrom(alone, std::array{heavy})
                                    : stepFrom(Inference::Kind::Pair, std::array{heavy, light});
    step.safe = cellsAround(light, safe);
    step.mines = cellsAround(heavy, mines);
    if (step.kind == Inference::Kind::Crowded) {
        // It proves the known mines beside it afresh, and so leans on none.
        step.mines.insert(step.mines.end(), step.knownMines.begin(), step.knownMines.end());
        step.knownMines.clear();
        step.numbers[0].need = step.numbers[0].clue;
    }
    return step;
}

Result<Inference, Failure> Explainer::explainHarder(Budget& budget) {
    if (knowledge_.minesLeft() == 0) {
        return Inference{.kind = Inference::Kind::AllMinesFound,
                         .knownMines = cellsThatAre(CellState::Mine),
                         .safe = cellsThatAre(CellState::Unknown)};
    }
    const auto cases = byCases(budget);
    if (!cases) {
        return cases.error();
    }
    return *cases ? **cases : byOdds(budget);
}

Result<std::optional<Inference>, Failure> Explainer::byCases(Budget& budget) {
    std::vector<CellIndex> safe;
    analyst_.forEachFrontier(knowledge_, [&](std::span<const CellIndex> numbers) {
        // A frontier that is too big for memory must not hide what another proves.
        if (const auto findings = analyst_.study(knowledge_, numbers, budget)) {
            safe.insert(safe.end(), findings->safe.begin(), findings->safe.end());
        }
        return safe.size() < proofsCompared && !budget.exhausted();
    });
    safe.resize(std::min(safe.size(), proofsCompared));

    std::vector<CellIndex> fewest;
    for (const CellIndex index : safe) {
        if (auto numbers = fewestNumbersProving(index, budget);
            fewest.empty() || numbers.size() < fewest.size()) {
            fewest = std::move(numbers);
        }
    }
    if (fewest.empty()) {
        return std::optional<Inference>();
    }
    const auto findings = analyst_.study(knowledge_, fewest, budget);
    if (!findings) {
        return findings.error();
    }
    Inference step = stepFrom(Inference::Kind::Cases, fewest);
    for (const CellIndex index : findings->safe) {
        step.safe.push_back(knowledge_.lattice().cellOf(index));
    }
    return std::optional(std::move(step));
}

std::vector<CellIndex> Explainer::fewestNumbersProving(CellIndex cell, Budget& budget) {
    const auto proves = [&](std::span<const CellIndex> numbers) {
        const auto findings = analyst_.study(knowledge_, numbers, budget);
        return findings && std::ranges::count(findings->safe, cell) +
                                   std::ranges::count(findings->mines, cell) !=
                               0;
    };
    const std::span linked = analyst_.linkedTo(knowledge_, cell);
    std::size_t nearest = 4;
    while (nearest < linked.size() && !proves(linked.first(nearest))) {
        nearest *= 2;
    }
    std::vector<CellIndex> numbers(linked.begin(),
                                   linked.begin() + std::min(nearest, linked.size()));
    for (auto index = std::ssize(numbers) - 1; index >= 0 && numbers.size() > 1; --index) {
        const CellIndex left = numbers[index];
        numbers.erase(numbers.begin() + index);
        if (!proves(numbers)) {
            numbers.insert(numbers.begin() + index, left);
        }
    }
    return numbers;
}

Result<Inference, Failure> Explainer::byOdds(Budget& budget) {
    const auto chances = analyst_.chances(knowledge_, budget);
    if (!chances) {
        return chances.error();
    }
    Inference step = stepFrom(Inference::Kind::MineCount, knowledge_.unfinished());
    step.knownMines = cellsThatAre(CellState::Mine);
    step.minesLeft = knowledge_.minesLeft();
    for (const Cell cell : cellsThatAre(CellState::Unknown)) {
        if ((*chances)[knowledge_.lattice().indexOf(cell)] == 0) {
            step.safe.push_back(cell);
        }
    }
    return step.safe.empty() ? guessBy(*chances) : step;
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

Inference Explainer::stepFrom(Inference::Kind kind, std::span<const CellIndex> numbers) const {
    const Lattice& lattice = knowledge_.lattice();
    Inference step{kind};
    for (const CellIndex index : numbers) {
        Inference::Number number{lattice.cellOf(index), knowledge_.need(index),
                                 knowledge_.need(index)};
        for (const int way : lattice.steps()) {
            if (knowledge_.status(index + way) == CellState::Mine) {
                ++number.clue;
                step.knownMines.push_back(lattice.cellOf(index + way));
            }
        }
        step.numbers.push_back(number);
    }
    std::ranges::sort(step.knownMines);
    step.knownMines.erase(std::ranges::unique(step.knownMines).begin(), step.knownMines.end());
    return step;
}

std::vector<Cell> Explainer::cellsAround(CellIndex number, Around cells) const {
    const Lattice& lattice = knowledge_.lattice();
    std::vector<Cell> found;
    lattice.forEach(number, cells,
                    [&](CellIndex index) { found.push_back(lattice.cellOf(index)); });
    return found;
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
