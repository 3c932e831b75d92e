#include "tests/benchmarks/window/session.h"
#include "ui/play/live/play_page.h"
#include "ui/play/live/start_game.h"

#include <benchmark/benchmark.h>

namespace flagday {
namespace {

/// The largest board with two mines in a corner. One dig opens all of it but the cell behind them.
catalog::Puzzle hugeFlood() {
    sweeper::Board board{Grid<sweeper::Ground>({sweeper::maxSide, sweeper::maxSide})};
    board.ground[{1, 0}] = board.ground[{0, 1}] = sweeper::Ground::Mine;
    return {board};
}

/// From the action to the painted window, with the save to disk.
void floodToScreen(benchmark::State& state, bool wholeBoardInSight) {
    const Session session;
    ui::Context& context = session.context;
    ui::startPuzzle(context, hugeFlood());
    for ([[maybe_unused]] auto pass : state) {
        state.PauseTiming();
        context.stage.run("game.restart");
        if (wholeBoardInSight) {
            context.stage.run(ui::zoomFitCommand);
        }
        Session::idleFor(Millis(30));
        state.ResumeTiming();
        context.stage.dispatch(Act{Verb::Use, Cell{127, 127}}, ui::Device::Mouse);
        Session::paint();
    }
    if (context.stage.page()->findChild<ui::BoardView*>()->picture().header.counter != 1) {
        state.SkipWithError("the dig did not flood the board");
    }
}

/// From a click's release on a safe Expert tile to the painted window, with the save to disk.
void clickToScreen(benchmark::State& state) {
    Session session;
    ui::Stage& stage = session.context.stage;
    std::vector<Cell> safe;
    for ([[maybe_unused]] auto pass : state) {
        state.PauseTiming();
        const auto* page = qobject_cast<ui::PlayPage*>(stage.page());
        std::erase_if(safe, [&](Cell cell) { return isOpen(page->panel().picture().tiles[cell]); });
        if (safe.size() < 2) {
            const catalog::Board board =
                *catalog::deal({GameId::Sweeper, {30, 16}, 99}, std::nullopt, session.seeds);
            ui::startPuzzle(session.context, {board});
            const auto& ground = std::get<sweeper::Board>(board).ground;
            safe.clear();
            for (const Cell cell : ground.cells()) {
                if (ground[cell] == sweeper::Ground::Safe) {
                    safe.push_back(cell);
                }
            }
        }
        stage.dispatch(Act{Verb::Aim, safe.front()}, ui::Device::Mouse);
        Session::idleFor(Millis(60));
        state.ResumeTiming();
        stage.dispatch(Act{Verb::Use, safe.front()}, ui::Device::Mouse);
        Session::paint();
    }
}

class PaintCounter final : public QObject {
public:
    int paints = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

/// The frames painted in the first 200 ms of a move's motion.
void motion(benchmark::State& state, const catalog::Puzzle& puzzle, const Act& act) {
    Session session;
    ui::startPuzzle(session.context, puzzle);
    PaintCounter counter;
    for ([[maybe_unused]] auto pass : state) {
        state.PauseTiming();
        session.context.stage.run("game.restart");
        session.context.stage.run(ui::zoomFitCommand);
        Session::idleFor(Millis(100));
        session.context.stage.dispatch(act, ui::Device::Mouse);
        Session::paint();
        session.context.stage.page()->findChild<ui::BoardView*>()->viewport()->installEventFilter(
            &counter);
        state.ResumeTiming();
        Session::idleFor(Millis(200));
        session.context.stage.page()->findChild<ui::BoardView*>()->viewport()->removeEventFilter(
            &counter);
    }
    state.counters["frames_a_second"] =
        benchmark::Counter(counter.paints, benchmark::Counter::kIsRate);
}

catalog::Puzzle largestRwb() {
    Random random(1);
    return {*catalog::deal({GameId::Rwb, {32, 32}}, std::nullopt, random)};
}

BENCHMARK(clickToScreen)->Unit(benchmark::kMillisecond)->Iterations(200);
BENCHMARK_CAPTURE(motion, wave, largestRwb(), Act{Verb::Mark})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(10)
    ->UseRealTime();
BENCHMARK_CAPTURE(motion, ripple, hugeFlood(), (Act{Verb::Use, Cell{127, 127}}))
    ->Unit(benchmark::kMillisecond)
    ->Iterations(10)
    ->UseRealTime();
BENCHMARK_CAPTURE(floodToScreen, scrolling, false)->Unit(benchmark::kMillisecond)->Iterations(50);
BENCHMARK_CAPTURE(floodToScreen, whole, true)->Unit(benchmark::kMillisecond)->Iterations(50);

} // namespace
} // namespace flagday
