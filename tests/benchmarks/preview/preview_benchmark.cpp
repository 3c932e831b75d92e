#include "ui/play/live/start_game.h"
#include "ui/preview/commands.h"
#include "ui/shell/main_window.h"

#include <QEventLoop>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace flagday {
namespace {

enum class Place : std::uint8_t { Closed, Docked, InTheBoardsPlace, TryOnAtari };

constexpr int movesPerSecond = 10;
constexpr Size expert{30, 16};

void letPass(Millis time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Mines in every other column, so that no dig floods or wins.
catalog::Puzzle stripes() {
    sweeper::Board board{Grid<sweeper::Ground>(expert)};
    for (const Cell cell : CellsOf(expert)) {
        board.ground[cell] = cell.x % 2 == 0 ? sweeper::Ground::Safe : sweeper::Ground::Mine;
    }
    return {board};
}

/// An iteration is a second of play in real time, so 10 ms of CPU time is 1% of a core.
void secondOfPlay(benchmark::State& state, Place place) {
    const QTemporaryDir folder;
    ui::Time time;
    Random seeds(1);
    ui::MainWindow window(folder.path(), time, seeds);
    ui::Context& context = window.context();
    context.preferences.setValue("sweeper/taught", true);
    context.preferences.set(ui::setting::showPreview, place == Place::Docked);
    // Otherwise it would give way to so wide a board.
    context.preferences.set(ui::setting::pinPreview, true);
    context.preferences.set(ui::setting::playOnTv, place == Place::InTheBoardsPlace);
    window.resize(1200, 780);
    window.show();
    if (place == Place::TryOnAtari) {
        context.navigator.tryOnAtari(stripes());
    } else {
        ui::startPuzzle(context, stripes());
    }
    letPass(Millis(300));
    context.stage.dispatch(Act{Verb::Use, Cell{14, 8}}, ui::Device::Keyboard);
    letPass(Millis(700));

    bool leftwards = false;
    for ([[maybe_unused]] auto pass : state) {
        leftwards = !leftwards;
        for (int move = 0; move < movesPerSecond; ++move) {
            context.stage.dispatch(Step{leftwards ? Direction::Left : Direction::Right},
                                   ui::Device::Keyboard);
            letPass(Millis(1000) / movesPerSecond);
        }
    }
}

void forSomeSeconds(benchmark::internal::Benchmark* benchmark) {
    benchmark->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->Iterations(6);
}

BENCHMARK_CAPTURE(secondOfPlay, closed, Place::Closed)->Apply(forSomeSeconds);
BENCHMARK_CAPTURE(secondOfPlay, docked, Place::Docked)->Apply(forSomeSeconds);
BENCHMARK_CAPTURE(secondOfPlay, inTheBoardsPlace, Place::InTheBoardsPlace)->Apply(forSomeSeconds);
BENCHMARK_CAPTURE(secondOfPlay, tryOnAtari, Place::TryOnAtari)->Apply(forSomeSeconds);

} // namespace
} // namespace flagday
