#include "core/formats/read.h"
#include "tests/benchmarks/storage/many_games.h"
#include "tests/benchmarks/window/session.h"
#include "tests/support/paths.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/play/live/play_page.h"
#include "ui/play/live/start_game.h"
#include "ui/play/replay/timeline.h"

#include <benchmark/benchmark.h>

#include <QPushButton>

namespace flagday {
namespace {

/// An Expert game of 101 s, with 10,356 mouse events.
std::optional<catalog::Record> longExpertGame(benchmark::State& state) {
    const auto contents = formats::readFile(
        QString::fromStdString(test::sharedPath("mines/replays/avf-13.avf").string()));
    if (!contents) {
        state.SkipWithError("../shared is absent");
    }
    return contents ? contents->replay : std::nullopt;
}

void readReplay(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        longExpertGame(state);
    }
}

void reviewGame(benchmark::State& state) {
    const auto record = longExpertGame(state);
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(catalog::reviewOf(*record));
    }
}

/// From a jump of the timeline to the painted window.
void seekToScreen(benchmark::State& state) {
    Session session;
    if (const auto record = longExpertGame(state)) {
        session.context.navigator.watch(*record);
    }
    Session::idleFor(Millis(100));
    auto* timeline = session.window.findChild<ui::Timeline*>();
    for ([[maybe_unused]] auto pass : state) {
        timeline->setValue(session.seeds.below(timeline->maximum()));
        Session::paint();
    }
}

/// From the command to the painted page, with 100,000 games.
void openPage(benchmark::State& state, int tab) {
    Session session;
    storage::samples::addManyGames(session.context.store);
    session.context.navigator.deal(storage::samples::beginner);
    for ([[maybe_unused]] auto pass : state) {
        state.PauseTiming();
        session.context.stage.goHome();
        Session::idleFor(Millis(30));
        state.ResumeTiming();
        session.context.stage.run(ui::command::scores);
        if (tab > 0) {
            const auto* tabs = session.context.stage.page()->findChild<QWidget*>("tabs");
            tabs->findChildren<QPushButton*>().at(tab)->click();
        }
        Session::paint();
    }
}

/// One place of the pointer, as if each came a frame after the last.
void tracePointer(benchmark::State& state) {
    ui::InputTracer tracer({TracePoint{}}, true);
    int count = 0;
    for ([[maybe_unused]] auto pass : state) {
        ++count;
        tracer.point({count % 480, count % 256}, ui::frameTime * count);
    }
    benchmark::DoNotOptimize(tracer.trace().size());
}

BENCHMARK(readReplay)->Unit(benchmark::kMillisecond);
BENCHMARK(reviewGame)->Unit(benchmark::kMillisecond);
BENCHMARK(seekToScreen)->Unit(benchmark::kMillisecond)->Iterations(200);
BENCHMARK_CAPTURE(openPage, overview, 0)->Unit(benchmark::kMillisecond)->Iterations(20);
BENCHMARK_CAPTURE(openPage, games, 2)->Unit(benchmark::kMillisecond)->Iterations(20);
BENCHMARK_CAPTURE(openPage, statistics, 3)->Unit(benchmark::kMillisecond)->Iterations(20);
BENCHMARK(tracePointer)->Iterations(100'000);

} // namespace
} // namespace flagday
