#include "core/sweeper/solver/explainer.h"

namespace flagday::sweeper::solver {
namespace {

/// How many safe cells are compared for the shortest proof by cases.
constexpr std::size_t proofsCompared = 6;

} // namespace

Step Explainer::explain(const Deduction& deduction) const {
    const auto [heavy, mines, light, safe] = deduction;
    const Step::Kind alone = mines != 0 ? Step::Kind::Crowded : Step::Kind::Satisfied;
    Step step = heavy == light ? stepFrom(alone, std::array{heavy})
                               : stepFrom(Step::Kind::Pair, std::array{heavy, light});
    step.safe = cellsAround(light, safe);
    step.mines = cellsAround(heavy, mines);
    if (step.kind == Step::Kind::Crowded) {
        // It proves the known mines beside it afresh, and so leans on none.
        step.mines.insert(step.mines.end(), step.knownMines.begin(), step.knownMines.end());
        step.knownMines.clear();
        step.numbers[0].need = step.numbers[0].clue;
    }
    return step;
}

Result<Step, Failure> Explainer::explainHarder(Budget& budget) {
    if (knowledge_.minesLeft() == 0) {
        return Step{.kind = Step::Kind::AllMinesFound,
                    .knownMines = cellsThatAre(Status::Mine),
                    .safe = cellsThatAre(Status::Unknown)};
    }
    const auto cases = byCases(budget);
    if (!cases) {
        return cases.error();
    }
    return *cases ? **cases : byOdds(budget);
}

Result<std::optional<Step>, Failure> Explainer::byCases(Budget& budget) {
    std::vector<Spot> safe;
    analyst_.forEachFrontier(knowledge_, [&](std::span<const Spot> numbers) {
        // A frontier that is too big for memory must not hide what another proves.
        if (const auto findings = analyst_.study(knowledge_, numbers, budget)) {
            safe.insert(safe.end(), findings->safe.begin(), findings->safe.end());
        }
        return safe.size() < proofsCompared && !budget.exhausted();
    });
    safe.resize(std::min(safe.size(), proofsCompared));

    std::vector<Spot> fewest;
    for (const Spot spot : safe) {
        if (auto numbers = fewestNumbersProving(spot, budget);
            fewest.empty() || numbers.size() < fewest.size()) {
            fewest = std::move(numbers);
        }
    }
    if (fewest.empty()) {
        return std::optional<Step>();
    }
    const auto findings = analyst_.study(knowledge_, fewest, budget);
    if (!findings) {
        return findings.error();
    }
    Step step = stepFrom(Step::Kind::Cases, fewest);
    for (const Spot spot : findings->safe) {
        step.safe.push_back(knowledge_.lattice().cellOf(spot));
    }
    return std::optional(std::move(step));
}

std::vector<Spot> Explainer::fewestNumbersProving(Spot safe, Budget& budget) {
    const auto proves = [&](std::span<const Spot> numbers) {
        const auto findings = analyst_.study(knowledge_, numbers, budget);
        return findings && std::ranges::count(findings->safe, safe) != 0;
    };
    const std::span linked = analyst_.linkedTo(knowledge_, safe);
    std::size_t nearest = 4;
    while (nearest < linked.size() && !proves(linked.first(nearest))) {
        nearest *= 2;
    }
    std::vector<Spot> numbers(linked.begin(), linked.begin() + std::min(nearest, linked.size()));
    for (auto index = std::ssize(numbers) - 1; index >= 0 && numbers.size() > 1; --index) {
        const Spot left = numbers[index];
        numbers.erase(numbers.begin() + index);
        if (!proves(numbers)) {
            numbers.insert(numbers.begin() + index, left);
        }
    }
    return numbers;
}

Result<Step, Failure> Explainer::byOdds(Budget& budget) {
    const auto chances = analyst_.chances(knowledge_, budget);
    if (!chances) {
        return chances.error();
    }
    Step step = stepFrom(Step::Kind::MineCount, knowledge_.unfinished());
    step.knownMines = cellsThatAre(Status::Mine);
    step.minesLeft = knowledge_.minesLeft();
    for (const Cell cell : cellsThatAre(Status::Unknown)) {
        if ((*chances)[knowledge_.lattice().spotOf(cell)] == 0) {
            step.safe.push_back(cell);
        }
    }
    return step.safe.empty() ? guessBy(*chances) : step;
}

Step Explainer::guessBy(const std::vector<double>& chances) const {
    const Lattice& lattice = knowledge_.lattice();
    // Of equally safe cells, the one with fewest unknown neighbours most often opens an area.
    const Cell safest = std::ranges::min(cellsThatAre(Status::Unknown), {}, [&](Cell cell) {
        const Spot spot = lattice.spotOf(cell);
        return std::pair(chances[spot], countOf(knowledge_.unknownAround(spot)));
    });
    return {.guess = safest, .guessChance = chances[lattice.spotOf(safest)]};
}

Step Explainer::stepFrom(Step::Kind kind, std::span<const Spot> numbers) const {
    const Lattice& lattice = knowledge_.lattice();
    Step step{kind};
    for (const Spot spot : numbers) {
        Step::Number number{lattice.cellOf(spot), knowledge_.need(spot), knowledge_.need(spot)};
        for (const int way : lattice.steps()) {
            if (knowledge_.status(spot + way) == Status::Mine) {
                ++number.clue;
                step.knownMines.push_back(lattice.cellOf(spot + way));
            }
        }
        step.numbers.push_back(number);
    }
    std::ranges::sort(step.knownMines);
    step.knownMines.erase(std::ranges::unique(step.knownMines).begin(), step.knownMines.end());
    return step;
}

std::vector<Cell> Explainer::cellsAround(Spot number, Around cells) const {
    const Lattice& lattice = knowledge_.lattice();
    std::vector<Cell> found;
    lattice.forEach(number, cells, [&](Spot spot) { found.push_back(lattice.cellOf(spot)); });
    return found;
}

std::vector<Cell> Explainer::cellsThatAre(Status status) const {
    std::vector<Cell> found;
    for (const Cell cell : CellsOf(knowledge_.lattice().size())) {
        if (knowledge_.status(knowledge_.lattice().spotOf(cell)) == status) {
            found.push_back(cell);
        }
    }
    return found;
}

} // namespace flagday::sweeper::solver
