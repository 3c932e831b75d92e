#include "core/sweeper/guess/look_ahead.h"

namespace flagday::sweeper::solver {
namespace {

// These were tuned on Expert games.

/// The worth of a position in which play goes on by logic. One that needs another guess is worth
/// the safety of that guess.
constexpr double worthOfProgress = 1.06;
/// How often a cell that is proved safe leads no further.
constexpr double deadEndChance = 0.3;
/// How much the second safest guess counts beside the safest.
constexpr double runnerUpWeight = 0.2;
constexpr std::size_t mostCandidates = 20;

struct Candidate {
    CellIndex cell;
    double safety;
    /// A loss that is due anyway, in an even bet, is no reason against the cell.
    double credit;
    double promise;
};

bool touchesNumber(const Knowledge& knowledge, CellIndex cell) {
    return std::ranges::any_of(knowledge.lattice().steps(), [&](int step) {
        return knowledge.status(cell + step) == CellState::Open;
    });
}

/// The likeliest cells first. Of those far from every number, one stands for all that are alike.
std::vector<Candidate> candidatesIn(const Outlook& now, std::span<const EvenBet> bets) {
    constexpr double promiseOfQuiet = 0.2;
    const Knowledge& knowledge = now.knowledge;
    std::vector<double> due(now.chances.size());
    for (const EvenBet& bet : bets) {
        for (const auto* side : {&bet.one, &bet.other}) {
            std::ranges::for_each(*side, [&](CellIndex cell) { due[cell] += bet.loss; });
        }
    }
    std::vector<std::uint8_t> bordering(now.chances.size());
    for (const CellIndex cell : now.uncertain) {
        bordering[cell] = touchesNumber(knowledge, cell) ? 1 : 0;
    }
    std::vector<Candidate> candidates;
    std::array<bool, directions.size() + 1> seenFar{};
    for (const CellIndex cell : now.uncertain) {
        const Around around = knowledge.unknownAround(cell);
        bool far = bordering[cell] == 0;
        double quiet = 1;
        knowledge.lattice().forEach(cell, around, [&](CellIndex other) {
            far &= bordering[other] == 0;
            quiet *= bordering[other] == 0 ? 1 - now.chances[other] : 1;
        });
        if (now.isMute(cell) || (far && std::exchange(seenFar[countOf(around)], true))) {
            continue;
        }
        const double safety = 1 - now.chances[cell];
        const double credit = 1 / (1 - std::min(due[cell], now.chances[cell]));
        candidates.push_back(
            {cell, safety, credit, safety * credit * (1 + promiseOfQuiet * quiet)});
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::promise);
    candidates.resize(std::min(candidates.size(), mostCandidates));
    return candidates;
}

double worthOf(const Outlook& outlook) {
    if (outlook.uncertain.empty()) {
        return worthOfProgress;
    }
    double least = 1;
    double second = 1;
    for (const CellIndex cell : outlook.uncertain) {
        if (const double chance = outlook.chances[cell]; chance < second && !outlook.isMute(cell)) {
            second = std::max(least, chance);
            least = std::min(least, chance);
        }
    }
    // Where no cell has anything to show, even bets are all that is left.
    least = least == 1 ? 0.5 : least;
    second = second == 1 ? least : second;
    double shortfall = worthOfProgress - 1 + std::lerp(least, second, runnerUpWeight);
    for (const CellIndex cell : outlook.safe) {
        shortfall *= outlook.isMute(cell) ? 1 : deadEndChance;
    }
    return worthOfProgress - shortfall;
}

/// Empty if the cell cannot beat `toBeat`, or can show only one number.
std::optional<Prospect> prospectOf(const Candidate& candidate, double toBeat, Supposer& supposer) {
    constexpr double nothingLeft = 1e-9;
    const CellIndex cell = candidate.cell;
    const Knowledge& knowledge = supposer.now().knowledge;
    Prospect prospect{.cell = cell, .due = 1 - 1 / candidate.credit};
    double unseen = candidate.safety;
    int numbers = 0;
    for (int mines = 0; mines <= countOf(knowledge.unknownAround(cell)) && unseen > nothingLeft;
         ++mines) {
        if ((prospect.worth + unseen * worthOfProgress) * candidate.credit <= toBeat) {
            return std::nullopt;
        }
        const double chance = supposer.suppose(
            [&](Knowledge& then) { then.open(cell, mines - knowledge.need(cell)); });
        if (chance > 0) {
            ++numbers;
            unseen -= chance;
            prospect.progress += supposer.then().safe.empty() ? 0 : chance / candidate.safety;
            prospect.worth += chance * worthOf(supposer.then());
        }
    }
    prospect.worth *= candidate.credit;
    return numbers > 1 && prospect.worth > toBeat ? std::optional(prospect) : std::nullopt;
}

} // namespace

Prospect lookAhead(Supposer& supposer, std::span<const EvenBet> bets) {
    // Rounding must not choose between cells that are alike.
    constexpr double margin = 1e-9;
    const Outlook& now = supposer.now();
    Prospect best{std::ranges::min(now.uncertain, {}, [&](CellIndex cell) {
        return std::pair(now.chances[cell], countOf(now.knowledge.unknownAround(cell)));
    })};
    for (const Candidate& candidate : candidatesIn(now, bets)) {
        const auto prospect = prospectOf(candidate, best.worth + margin, supposer);
        if (supposer.failed()) {
            break;
        }
        best = prospect.value_or(best);
    }
    return best;
}

} // namespace flagday::sweeper::solver
