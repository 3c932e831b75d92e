// What everyday jobs cost in the real window, in presses and steps of the scan.

#include "tests/ui/support/switch_player.h"
#include "ui/kit/commands/command_ids.h"

#include <QApplication>
#include <benchmark/benchmark.h>

namespace flagday::test {
namespace {

void everydayJobs(benchmark::State& state) {
    constexpr double secondsAPress = 1.15;
    for ([[maybe_unused]] auto iteration : state) {
        SwitchPlayer player;
        const auto measure = [&](const std::string& job, const std::function<bool()>& carryOut) {
            player.presses = player.steps = 0;
            if (!carryOut()) {
                state.SkipWithError(job.c_str());
            }
            state.counters[job + "_presses"] = player.presses;
            state.counters[job + "_steps"] = player.steps;
            state.counters["seconds"] += player.presses * secondsAPress + player.steps;
        };
        player.context().navigator.deal({GameId::Sweeper, {16, 16}, 40});
        measure("first_dig", [&] { return player.choose(Cell{8, 8}); });
        state.counters.clear();
        measure("hint", [&] { return player.command(ui::command::hint); });
        measure("undo", [&] { return player.command(ui::command::undo); });
        player.stage().run(ui::command::design);
        player.click("new.sweeper");
        measure("five_cells", [&] {
            return std::ranges::all_of(std::array{0, 1, 2, 3, 4}, [&](int x) {
                return player.choose(Cell{x, 1});
            });
        });
        measure("maze", [&] { return player.choose("Title") && player.spell("Maze"); });
        measure("save", [&] { return player.choose("Save"); });
    }
}
BENCHMARK(everydayJobs)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace flagday::test

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
