#include "ui/play/play_page.h"
#include "ui/play/starter.h"
#include "ui/shell/main_window.h"

#include <QCoreApplication>
#include <QTemporaryDir>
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
    const QTemporaryDir folder;
    ui::Time time;
    Random seeds(1);
    ui::MainWindow window(folder.path(), time, seeds);
    ui::Context& context = window.context();
    context.preferences.setValue("sweeper/taught", true);
    context.preferences.setValue("play/askBeforeAbandoning", false);
    window.show();
    ui::startPuzzle(context, hugeFlood());
    for ([[maybe_unused]] auto pass : state) {
        state.PauseTiming();
        context.stage.run("game.restart");
        if (wholeBoardInSight) {
            context.stage.run(ui::zoomFitCommand);
        }
        for (int settling = 0; settling < 5; ++settling) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCoreApplication::processEvents();
        }
        state.ResumeTiming();
        context.stage.dispatch(Act{Verb::Use, Cell{127, 127}}, ui::Device::Mouse);
        // The scene passes its change on to the view in one round of events, which paints in the
        // next.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }
    if (context.stage.page()->findChild<ui::BoardView*>()->picture().header.counter != 1) {
        state.SkipWithError("the dig did not flood the board");
    }
}

BENCHMARK_CAPTURE(floodToScreen, scrolling, false)->Unit(benchmark::kMillisecond)->Iterations(50);
BENCHMARK_CAPTURE(floodToScreen, whole, true)->Unit(benchmark::kMillisecond)->Iterations(50);

} // namespace
} // namespace flagday
