#include "core/screen/screen.h"

#include <benchmark/benchmark.h>

namespace flagday::screen {
namespace {

/// Shows two pictures by turns. `frames` is how many were emulated for each.
void alternate(benchmark::State& state, const Picture& first, const Picture& second) {
    Screen screen(state.range(0) == 0 ? atari::Tv::Pal : atari::Tv::Ntsc);
    screen.show(first);
    bool showSecond = true;
    double frames = 0;
    for ([[maybe_unused]] auto turn : state) {
        frames += screen.show(showSecond ? second : first);
        showSecond = !showSecond;
    }
    state.counters["frames"] = {frames, benchmark::Counter::kAvgIterations};
}

Picture filled(GameId game, Size size, Tile tile) {
    return {game,
            Grid<Tile>(size, tile),
            {1, 1},
            game == GameId::Rwb ? Pointer::Player : Pointer::Arrow};
}

void unchanged(benchmark::State& state, Size size) {
    const Picture picture = filled(GameId::Sweeper, size, Tile::Covered);
    alternate(state, picture, picture);
}

void oneTile(benchmark::State& state, GameId game, Size size, Tile from, Tile to) {
    const Picture before = filled(game, size, from);
    Picture after = before;
    after.tiles[after.cursor] = to;
    alternate(state, before, after);
}

void flip(benchmark::State& state, Size size) {
    alternate(state, filled(GameId::Rwb, size, Tile::Red), filled(GameId::Rwb, size, Tile::Blue));
}

void onBothTvs(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("ntsc")->Arg(0)->Arg(1)->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(unchanged, sweeper30x16, {30, 16})->Apply(onBothTvs);
BENCHMARK_CAPTURE(oneTile, sweeper30x16, GameId::Sweeper, {30, 16}, Tile::Covered, Tile::Open1)
    ->Apply(onBothTvs);
BENCHMARK_CAPTURE(oneTile, sweeper255x255, GameId::Sweeper, {255, 255}, Tile::Covered, Tile::Open1)
    ->Apply(onBothTvs);
BENCHMARK_CAPTURE(oneTile, rwb8x8, GameId::Rwb, {8, 8}, Tile::Red, Tile::Blue)->Apply(onBothTvs);
BENCHMARK_CAPTURE(oneTile, rwb32x32, GameId::Rwb, {32, 32}, Tile::Red, Tile::Blue)
    ->Apply(onBothTvs);
BENCHMARK_CAPTURE(flip, rwb8x8, {8, 8})->Apply(onBothTvs);
BENCHMARK_CAPTURE(flip, rwb32x32, {32, 32})->Apply(onBothTvs);

} // namespace
} // namespace flagday::screen

BENCHMARK_MAIN();
