#include "core/sweeper/deal.h"
#include "core/sweeper/guess/gamble.h"
#include "core/sweeper/solver/odds.h"

#include <benchmark/benchmark.h>

#include <cmath>
#include <ctime>

namespace flagday::sweeper {
namespace {

constexpr int batches = 10;
constexpr int gamesInBatch = 10'000;

/// Uniform among the Expert layouts with a safe corner, or with an opening at 3,3.
Board expertBoard(bool opening, std::uint64_t seed) {
    constexpr Size size{30, 16};
    constexpr int mines = 99;
    Random random(seed);
    if (opening) {
        return dealRandom(size, mines, Cell{3, 3}, random);
    }
    while (true) {
        Board board = dealRandom(size, mines, std::nullopt, random);
        if (board.ground[{0, 0}] == Ground::Safe) {
            board.start = Cell{0, 0};
            return board;
        }
    }
}

struct Totals {
    int games = 0;
    int won = 0;
    double guesses = 0;
    double seconds = 0;
    double longestGame = 0;
};

/// The counters are running totals, so that a run that is cut short still has a result.
void playBatch(benchmark::State& state, bool opening, Totals* totals) {
    for ([[maybe_unused]] const auto iteration : state) {
        const Board board = expertBoard(opening, totals->games++);
        Budget budget(oddsSteps);
        const std::clock_t start = std::clock();
        const Gamble played = gamble(board, budget);
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        totals->won += played.outcome == Outcome::Won ? 1 : 0;
        totals->guesses += static_cast<double>(played.guesses.size());
        totals->seconds += seconds;
        totals->longestGame = std::max(totals->longestGame, seconds);
    }
    const double share = totals->won / static_cast<double>(totals->games);
    state.counters = {{"games", totals->games},
                      {"won_percent", 100 * share},
                      {"within_95", 196 * std::sqrt(share * (1 - share) / totals->games)},
                      {"guesses", totals->guesses / totals->games},
                      {"mean_ms", 1000 * totals->seconds / totals->games},
                      {"longest_ms", 1000 * totals->longestGame}};
}

} // namespace
} // namespace flagday::sweeper

int main(int argc, char** argv) {
    using namespace flagday::sweeper;
    std::array<Totals, 2> totals;
    for (int batch = 0; batch < batches; ++batch) {
        for (const bool opening : {false, true}) {
            const std::string name = (opening ? "opening/" : "corner/") + std::to_string(batch);
            benchmark::RegisterBenchmark(name.c_str(), playBatch, opening, &totals.at(opening))
                ->Iterations(gamesInBatch)
                ->Unit(benchmark::kMillisecond);
        }
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
