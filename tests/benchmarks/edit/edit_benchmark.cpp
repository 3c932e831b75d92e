#include "core/catalog/verdict.h"
#include "core/edit/editor.h"
#include "core/edit/transforms.h"

#include <benchmark/benchmark.h>

namespace flagday::catalog {
namespace {

edit::Draft scattered(Size size, int percent, Random& random) {
    return edit::randomlyFilled(blankDraft(size), percent, edit::Symmetry::None, random);
}

/// A whole stroke from corner to corner, the picture with its numbers, and the undo.
void stroke(benchmark::State& run, edit::Tool tool) {
    Random random(1);
    edit::Editor editor(scattered({sweeper::maxSide, sweeper::maxSide}, 16, random));
    for ([[maybe_unused]] const auto iteration : run) {
        editor.beginStroke({tool, edit::Brush::Filled, edit::Symmetry::FourWay}, {0, 0});
        editor.continueStroke({sweeper::maxSide - 1, sweeper::maxSide - 1});
        editor.endStroke();
        benchmark::DoNotOptimize(pictureOf(GameId::Sweeper, editor.draft(), DraftView::Layout));
        editor.undo();
    }
}

void quickVerdict(benchmark::State& run, GameId game, Size size, int percent) {
    Random random(1);
    std::vector<edit::Draft> drafts;
    while (drafts.size() < 10) {
        if (const auto fair = makeFair(game, scattered(size, percent, random))) {
            drafts.push_back(fair->draft);
        }
    }
    std::size_t next = 0;
    for ([[maybe_unused]] const auto iteration : run) {
        const Verdict verdict = judge(game, drafts[next++ % drafts.size()], Effort::Quick);
        if (verdict.fairness() != Fairness::Fair) {
            run.SkipWithError("a fair board is not found fair");
        }
    }
}

BENCHMARK_CAPTURE(stroke, pencil, edit::Tool::Pencil);
BENCHMARK_CAPTURE(stroke, filled_rectangle, edit::Tool::FilledRectangle);
BENCHMARK_CAPTURE(stroke, fill, edit::Tool::Fill);
BENCHMARK_CAPTURE(stroke, move, edit::Tool::Move);
BENCHMARK_CAPTURE(quickVerdict, expert, GameId::Sweeper, Size{30, 16}, 21);
BENCHMARK_CAPTURE(quickVerdict, rwb_8x8, GameId::Rwb, Size{8, 8}, 50);
BENCHMARK_CAPTURE(quickVerdict, rwb_32x32, GameId::Rwb, Size{32, 32}, 50);

} // namespace
} // namespace flagday::catalog

BENCHMARK_MAIN();
