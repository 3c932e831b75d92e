#include "core/sweeper/guess/guess.h"

#include "core/sweeper/guess/endgame.h"
#include "core/sweeper/guess/look_ahead.h"

namespace flagday::sweeper {
namespace {

// Each lasts some tens of milliseconds.
constexpr std::int64_t endgameSteps = 20'000'000;
constexpr std::int64_t lookAheadSteps = 20'000'000;
/// Chances that differ by less than this share are the same but for rounding.
constexpr double sameChance = 1e-9;

struct FreeBet {
    solver::CellIndex cell;
    std::vector<Cell> rivals;
};

/// A cell that is a mine only where the bet is lost anyway. Digging it at once costs nothing, and
/// its number may help. One with something to show comes first.
std::optional<FreeBet> freeBetIn(const solver::Outlook& now,
                                 std::span<const solver::EvenBet> bets) {
    std::optional<FreeBet> found;
    for (const solver::EvenBet& bet : bets) {
        std::vector<solver::CellIndex> cells = bet.one;
        cells.insert(cells.end(), bet.other.begin(), bet.other.end());
        for (const solver::CellIndex cell : cells) {
            if (bet.loss < now.chances[cell] * (1 - sameChance) ||
                (found && (now.isMute(cell) || !now.isMute(found->cell)))) {
                continue;
            }
            found = FreeBet{cell};
            for (const solver::CellIndex rival : cells) {
                found->rivals.push_back(now.knowledge.lattice().cellOf(rival));
            }
            std::erase(found->rivals, now.knowledge.lattice().cellOf(cell));
        }
    }
    return found;
}

Guess guessAt(const solver::Outlook& now, solver::CellIndex cell, Guess::Reason reason) {
    Guess guess{now.knowledge.lattice().cellOf(cell), reason, now.chances[cell], 1};
    for (const solver::CellIndex other : now.uncertain) {
        guess.leastChance = std::min(guess.leastChance, now.chances[other]);
    }
    if (guess.chance <= guess.leastChance * (1 + sameChance)) {
        guess.leastChance = guess.chance;
    }
    return guess;
}

Guess bestGuess(const solver::Outlook& now, solver::Analyst& analyst, const Budget& budget) {
    Budget looking = budget.beside(lookAheadSteps);
    solver::Supposer supposer(now, analyst, looking);
    const std::vector<solver::EvenBet> bets = findEvenBets(supposer);
    Budget searching = budget.beside(endgameSteps);
    const auto bet = freeBetIn(now, bets);
    const auto exact = searchEndgame(now, bet ? std::optional(bet->cell) : std::nullopt, searching);
    if (bet && (!exact || exact->cell == bet->cell)) {
        Guess guess = guessAt(now, bet->cell, Guess::Reason::EvenBet);
        guess.rivals = bet->rivals;
        guess.winChance = exact ? std::optional(exact->winChance) : std::nullopt;
        return guess;
    }
    if (exact) {
        Guess guess = guessAt(now, exact->cell, Guess::Reason::Searched);
        guess.winChance = exact->winChance;
        return guess;
    }
    const solver::Prospect prospect = lookAhead(supposer, bets);
    Guess guess = guessAt(now, prospect.cell, Guess::Reason::Safest);
    guess.progress = prospect.progress;
    if (guess.chance > guess.leastChance) {
        guess.reason = guess.chance - prospect.due <= guess.leastChance
                           ? Guess::Reason::Forestalling
                           : Guess::Reason::Informative;
    }
    return guess;
}

} // namespace

std::optional<double> winChanceAt(const Position& position, Cell cell, Budget& budget) {
    solver::Analyst analyst{solver::Lattice(position.clues.size())};
    const auto now = outlookOf(position, analyst, budget);
    Budget searching = budget.beside(2 * endgameSteps);
    const auto exact =
        now ? searchEndgame(*now, now->knowledge.lattice().indexOf(cell), searching) : std::nullopt;
    return exact ? std::optional(exact->favouriteChance) : std::nullopt;
}

Result<Counsel, Failure> counsel(const Position& position, Budget& budget) {
    solver::Analyst analyst{solver::Lattice(position.clues.size())};
    const auto now = outlookOf(position, analyst, budget);
    if (!now) {
        return now.error();
    }
    Counsel found;
    for (const Cell cell : position.clues.cells()) {
        const auto status = now->knowledge.status(now->knowledge.lattice().indexOf(cell));
        if (status == solver::CellState::Safe || status == solver::CellState::Mine) {
            (status == solver::CellState::Safe ? found.safe : found.mines).push_back(cell);
        }
    }
    if (found.safe.empty() && !now->uncertain.empty()) {
        found.guess = bestGuess(*now, analyst, budget);
    }
    return found;
}

} // namespace flagday::sweeper
