#include "core/atari/machine.h"
#include "core/atari/television.h"
#include "tests/support/paths.h"

#include <benchmark/benchmark.h>

#include <fstream>

namespace flagday::atari {
namespace {

constexpr int sampleRate = 48'000;

/// A PAL machine on which the scene has become steady.
Machine runningScene(const std::string& name) {
    std::ifstream file(test::dataPath("scenes/" + name + ".xex"), std::ios::binary);
    Machine machine(Tv::Pal);
    machine.load(std::vector<std::uint8_t>(std::istreambuf_iterator(file), {}));
    for (int frame = 0; frame < 30; ++frame) {
        machine.runFrame();
    }
    return machine;
}

void timeFrames(benchmark::State& state, Machine& machine, decltype(&Machine::runFrame) advance) {
    for ([[maybe_unused]] auto frame : state) {
        if ((machine.*advance)()) {
            state.SkipWithError("The scene did not run.");
            break;
        }
        benchmark::DoNotOptimize(machine.frame().pixels.data());
    }
    state.SetItemsProcessed(state.iterations());
}

void drawn(benchmark::State& state, const char* scene) {
    Machine machine = runningScene(scene);
    timeFrames(state, machine, &Machine::runFrame);
}
BENCHMARK_CAPTURE(drawn, sweeper_3pf_pm, "sweeper_3pf_pm");
BENCHMARK_CAPTURE(drawn, mode_2_3, "mode_2_3");
BENCHMARK_CAPTURE(drawn, prior_0, "prior_0");
BENCHMARK_CAPTURE(drawn, gtia_9, "gtia_9");

void skipped(benchmark::State& state) {
    Machine machine = runningScene("sweeper_3pf_pm");
    timeFrames(state, machine, &Machine::skipFrame);
}
BENCHMARK(skipped);

void traced(benchmark::State& state) {
    Machine machine = runningScene("sweeper_3pf_pm");
    machine.setTracing(true);
    timeFrames(state, machine, &Machine::runFrame);
}
BENCHMARK(traced);

void televised(benchmark::State& state) {
    const Machine machine = runningScene("sweeper_3pf_pm");
    const Television television{.tv = Tv::Pal, .blendsLines = true, .showsScanLines = true};
    for ([[maybe_unused]] auto frame : state) {
        benchmark::DoNotOptimize(television.show(machine.frame()));
    }
    state.SetItemsProcessed(state.iterations());
}
BENCHMARK(televised);

/// Two tones, a buzz and white noise.
void secondOfSound(benchmark::State& state) {
    Pokey pokey(Tv::Pal, sampleRate);
    std::uint16_t address = reg::Audf1;
    for (const std::uint8_t value : {72, 0xA8, 60, 0xA8, 40, 0xC8, 8, 0x88}) {
        pokey.write(address++, value);
    }
    for ([[maybe_unused]] auto second : state) {
        benchmark::DoNotOptimize(pokey.render(sampleRate));
    }
}
BENCHMARK(secondOfSound);

} // namespace
} // namespace flagday::atari

BENCHMARK_MAIN();
