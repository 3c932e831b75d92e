#include "core/edit/transforms.h"
#include "ui/editor/editor_page.h"
#include "ui/editor/open_editor.h"
#include "ui/play/commands.h"
#include "ui/shell/main_window.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace flagday {
namespace {

edit::Draft scatteredMines(Size size, int percent, std::uint64_t seed) {
    Random random(seed);
    return edit::randomlyFilled(catalog::blankDraft(size), percent, edit::Symmetry::None, random);
}

/// A real window with a Sweeper draft in its editor.
class Studio {
public:
    explicit Studio(const edit::Draft& draft) {
        window_.show();
        ui::editPuzzle(window_.context(), *catalog::puzzleOf(GameId::Sweeper, draft));
        settle();
    }

    void send(const Action& action) { window_.context().stage.dispatch(action, ui::Device::Mouse); }
    const ui::EditorPage& page() const { return *window_.findChild<ui::EditorPage*>(); }

    /// The scene passes a change on to the view in one round of events, which paints in the next.
    static void paint() {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }
    void settle() {
        paint();
        window_.context().jobs.waitForWork();
        paint();
        paint();
    }

private:
    QTemporaryDir folder_;
    ui::Time time_;
    Random seeds_{1};
    ui::MainWindow window_{folder_.path(), time_, seeds_};
};

enum class Moment : bool { Drag, Release };

/// From one action of a stroke across the largest board to the painted window. The release also
/// writes the draft to disk and starts the verdict.
void strokeToScreen(benchmark::State& state, Moment timed, bool wholeBoardInSight) {
    constexpr int last = sweeper::maxSide - 1;
    Studio studio(scatteredMines({sweeper::maxSide, sweeper::maxSide}, 16, 1));
    if (wholeBoardInSight) {
        studio.send(Command{ui::zoomFitCommand});
    }
    const Action drag = PointAt{{last, last - 9}};
    const Action release = Act{Verb::Use, Cell{last, last - 9}};
    for ([[maybe_unused]] auto pass : state) {
        state.PauseTiming();
        studio.send(Act{Verb::Aim, Cell{0, 0}});
        if (timed == Moment::Release) {
            studio.send(drag);
        }
        studio.settle();
        state.ResumeTiming();
        studio.send(timed == Moment::Drag ? drag : release);
        Studio::paint();
        state.PauseTiming();
        if (timed == Moment::Drag) {
            studio.send(release);
        }
        if (!studio.page().design().editor().isModified()) {
            state.SkipWithError("the stroke drew nothing");
            break;
        }
        studio.send(Command{ui::command::undo});
        state.ResumeTiming();
    }
}

/// From the undo that makes an Expert board fair again to the painted verdict.
void verdictToScreen(benchmark::State& state) {
    const auto fair = catalog::makeFair(GameId::Sweeper, scatteredMines({30, 16}, 21, 1));
    Studio studio(fair->draft);
    const auto fairness = [&] { return studio.page().checker().verdict().value().fairness(); };
    for ([[maybe_unused]] auto pass : state) {
        state.PauseTiming();
        studio.send(Act{Verb::Use, fair->draft.start});
        studio.settle();
        const bool spoilt = fairness() != catalog::Fairness::Fair;
        state.ResumeTiming();
        studio.send(Command{ui::command::undo});
        studio.settle();
        if (!spoilt || fairness() != catalog::Fairness::Fair) {
            state.SkipWithError("the verdict did not follow the board");
            break;
        }
    }
}

void inMilliseconds(benchmark::internal::Benchmark* timed) {
    timed->Unit(benchmark::kMillisecond)->Iterations(30);
}

BENCHMARK_CAPTURE(strokeToScreen, drag_scrolling, Moment::Drag, false)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(strokeToScreen, drag_whole, Moment::Drag, true)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(strokeToScreen, release_whole, Moment::Release, true)->Apply(inMilliseconds);
BENCHMARK(verdictToScreen)->Apply(inMilliseconds)->MeasureProcessCPUTime();

} // namespace
} // namespace flagday
