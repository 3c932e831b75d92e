#include "core/sweeper/solver/analyst.h"

#include "core/sweeper/solver/weigh.h"

namespace flagday::sweeper::solver {
namespace {

/// Beyond this a graph's scratch memory is given back before the counts take theirs.
constexpr std::size_t manyJoins = 100'000;

/// When mines and safe cells are both plenty, any layout of the frontiers can be completed inland.
bool countMayMatter(Knowledge& knowledge) {
    int mostMines = 0;
    int mostSafe = 0;
    for (const CellIndex number : knowledge.unfinished()) {
        mostMines += knowledge.need(number);
        mostSafe += countOf(knowledge.unknownAround(number)) - knowledge.need(number);
    }
    return knowledge.minesLeft() <= mostMines || knowledge.safeLeft() <= mostSafe;
}

} // namespace

Result<Findings, Failure> Analyst::study(const Knowledge& knowledge,
                                         std::span<const CellIndex> numbers, Budget& budget) {
    cases_.clear();
    if (const auto failure = builder_.add(finder_.describe(knowledge, numbers), cases_, budget)) {
        return *failure;
    }
    Findings findings;
    const std::vector<Cases::Choice>& choices = cases_.choices;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const auto [node, group, mines] = choices[index];
        const bool only = (index == 0 || choices[index - 1].group != group) &&
                          (index + 1 == choices.size() || choices[index + 1].group != group);
        const UpToEight& indices = cases_.groups[group];
        if (only && (mines == 0 || mines == indices.size())) {
            std::vector<CellIndex>& found = mines == 0 ? findings.safe : findings.mines;
            found.insert(found.end(), indices.begin(), indices.end());
        }
    }
    return findings;
}

Result<Findings, Failure> Analyst::studyChanges(Knowledge& knowledge, Budget& budget) {
    while (const auto number = knowledge.nextUnstudied()) {
        const std::span numbers = linkedTo(knowledge, *number);
        knowledge.markStudied(numbers);
        // Two numbers prove no more than their pair did.
        if (numbers.size() > 2) {
            if (auto findings = study(knowledge, numbers, budget);
                !findings || !findings->empty()) {
                return findings;
            }
        }
    }
    return Findings{};
}

Result<Findings, Failure> Analyst::studyCount(Knowledge& knowledge, Budget& budget) {
    Findings findings;
    if (!countMayMatter(knowledge)) {
        return findings;
    }
    const auto odds = chances(knowledge, budget);
    if (!odds) {
        return odds.error();
    }
    for (CellIndex index = 0; index < std::ssize(*odds); ++index) {
        const double chance = (*odds)[index];
        if (knowledge.status(index) == CellState::Unknown && (chance == 0 || chance == 1)) {
            (chance == 0 ? findings.safe : findings.mines).push_back(index);
        }
    }
    return findings;
}

Result<std::vector<double>, Failure> Analyst::chances(Knowledge& knowledge, Budget& budget) {
    cases_.clear();
    std::optional<Failure> failure;
    forEachFrontier(knowledge, [&](std::span<const CellIndex> numbers) {
        failure = builder_.add(finder_.describe(knowledge, numbers), cases_, budget);
        return !failure;
    });
    if (failure) {
        return *failure;
    }
    if (cases_.joins.size() > manyJoins) {
        builder_ = {};
    }
    int inland = knowledge.unknownCells();
    for (const UpToEight& indices : cases_.groups) {
        inland -= indices.size();
    }
    const auto weighed = weigh(cases_, inland, knowledge.minesLeft(), budget);
    if (!weighed) {
        return weighed.error();
    }
    layouts_ = weighed->layouts;
    std::vector<double> byIndex(knowledge.lattice().indices(), weighed->inland);
    for (std::size_t group = 0; group < cases_.groups.size(); ++group) {
        for (const CellIndex index : cases_.groups[group]) {
            byIndex[index] = weighed->groups[group];
        }
    }
    return byIndex;
}

} // namespace flagday::sweeper::solver
