#include "core/catalog/entries/sweeper_tips.h"
#include "core/catalog/games.h"
#include "core/sweeper/deal.h"
#include "core/sweeper/rules.h"
#include "core/sweeper/solver/hints/walkthrough.h"
#include "core/sweeper/solver/odds.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace flagday::sweeper {
namespace {

/// In processor time, so that a busy machine does not set the worst case.
template <class Work> double millisOf(Work work) {
    const std::clock_t before = std::clock();
    benchmark::DoNotOptimize(work());
    return 1000. * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

void reportTimes(benchmark::State& state, std::vector<double> times) {
    std::ranges::sort(times);
    state.counters["median_ms"] = times.at(times.size() / 2);
    state.counters["worst_ms"] = times.back();
}

/// The lines of each step that takes three numbers or the count, on uniform deals as far as logic
/// goes, and the time of a hint there for a player who has flagged nothing.
void hardSteps(benchmark::State& state) {
    const Size size{static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
    Random random(1);
    std::vector<double> times;
    for ([[maybe_unused]] auto turn : state) {
        const Board board = dealRandom(size, static_cast<int>(state.range(2)), Cell{4, 4}, random);
        State played = openedState(board);
        Budget budget(oddsSteps);
        for (const Inference& step : walkThrough(board, budget).steps) {
            if (step.kind == Inference::Kind::Cases || step.kind == Inference::Kind::MineCount) {
                const std::size_t lines = step.proof.size();
                ++state
                      .counters[step.proof.back().kind == ProofLine::Kind::EveryCase ? "unproved"
                                : lines <= 4                                         ? "lines_2_4"
                                : lines <= 8                                         ? "lines_5_8"
                                                                                     : "lines_9_up"]
                      .value;
                state.counters["supposing"].value += supposes(step.proof) ? 1 : 0;
                times.push_back(
                    millisOf([&] { return catalog::tipsOn(questionOf(played), false); }));
            }
            for (const Cell cell : step.safe) {
                apply(played, {MoveKind::Dig, cell});
            }
        }
    }
    reportTimes(state, times);
}

void gradedDeal(benchmark::State& state) {
    const catalog::Level level = catalog::infoOf(GameId::Sweeper).levels.at(state.range(0));
    const auto deal = static_cast<Deal>(static_cast<int>(Deal::Easy) + state.range(1));
    Random random(1);
    std::vector<double> times;
    for ([[maybe_unused]] auto turn : state) {
        times.push_back(millisOf([&] {
            return state.counters["failed"].value +=
                   catalog::deal({GameId::Sweeper, level.size, level.mines, deal}, {}, random) ? 0
                                                                                               : 1;
        }));
    }
    state.SetLabel(std::string(level.id));
    reportTimes(state, times);
}

/// A year of one day of the week, from 0 for Monday.
void shortDailies(benchmark::State& state) {
    using namespace std::chrono;
    sys_days day = sys_days(2027y / January / 4) + days(state.range(0));
    std::vector<double> times;
    for ([[maybe_unused]] auto turn : state) {
        times.push_back(millisOf([&] {
            return std::pair(
                catalog::dailyBoard(GameId::Rwb, day, catalog::DailyLength::Short),
                catalog::dailyBoard(GameId::Sweeper, day, catalog::DailyLength::Short));
        }));
        day += weeks(1);
    }
    reportTimes(state, times);
}

BENCHMARK(hardSteps)
    ->Args({9, 9, 22})
    ->Args({16, 16, 60})
    ->Args({30, 16, 99})
    ->Args({30, 16, 120})
    ->Iterations(500);
BENCHMARK(gradedDeal)->ArgsProduct({{3, 5}, {0, 1, 2, 3}})->Iterations(30);
BENCHMARK(shortDailies)->DenseRange(0, 6)->Iterations(52);

} // namespace
} // namespace flagday::sweeper

BENCHMARK_MAIN();
