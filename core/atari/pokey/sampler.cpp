#include "core/atari/pokey/sampler.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace flagday::atari {
namespace {

constexpr std::size_t stepTaps = 16;
constexpr std::size_t stepPhases = 64;
using StepShape = std::array<float, stepTaps>;

/// The chip's loudest stays inside a third of 16 bits, with room for the steps' overshoot.
constexpr float amplitudePerLevel = 440;
constexpr float lowestHertz = 10;

/// A windowed sinc for each position of a step between two samples.
std::array<StepShape, stepPhases> makeStepShapes() {
    constexpr double pi = std::numbers::pi;
    constexpr double passband = 0.8;
    std::array<StepShape, stepPhases> shapes{};
    for (std::size_t phase = 0; phase < stepPhases; ++phase) {
        StepShape& shape = shapes[phase];
        for (std::size_t tap = 0; tap < stepTaps; ++tap) {
            const double x = tap + 1.0 - stepTaps / 2.0 - (phase + 0.5) / stepPhases;
            const double window = 0.5 + 0.5 * std::cos(2 * pi * x / stepTaps);
            shape[tap] = static_cast<float>(window * std::sin(pi * passband * x) / x);
        }
        const float sum = std::accumulate(shape.begin(), shape.end(), 0.0F);
        for (float& tap : shape) {
            tap *= amplitudePerLevel / sum;
        }
    }
    return shapes;
}

} // namespace

Sampler::Sampler(int cyclesPerSecond, int samplesPerSecond, std::int64_t firstCycle)
    : cyclesPerSecond_(cyclesPerSecond), samplesPerSecond_(samplesPerSecond),
      firstCycle_(firstCycle) {}

void Sampler::setLevel(std::int64_t cycle, float level) {
    if (level == level_ || !isOn()) {
        return;
    }
    static const auto shapes = makeStepShapes();
    const std::size_t sample = samplesBefore(cycle);
    const std::int64_t fraction = (cycle - firstCycle_) * samplesPerSecond_ % cyclesPerSecond_;
    const StepShape& shape = shapes[fraction * stepPhases / cyclesPerSecond_];
    changes_.resize(std::max(changes_.size(), sample + stepTaps));
    const float rise = level - level_;
    for (std::size_t tap = 0; tap < stepTaps; ++tap) {
        changes_[sample + tap] += rise * shape[tap];
    }
    level_ = level;
}

std::int64_t Sampler::cycleAfter(std::size_t count) const {
    const std::int64_t samples = taken_ + static_cast<std::int64_t>(count);
    return firstCycle_ + (samples * cyclesPerSecond_ + samplesPerSecond_ - 1) / samplesPerSecond_;
}

std::size_t Sampler::samplesBefore(std::int64_t cycle) const {
    return (cycle - firstCycle_) * samplesPerSecond_ / cyclesPerSecond_ - taken_;
}

std::vector<std::int16_t> Sampler::take(std::size_t count) {
    const float kept = 1 - 2 * std::numbers::pi_v<float> * lowestHertz / samplesPerSecond_;
    changes_.resize(std::max(changes_.size(), count));
    std::vector<std::int16_t> samples(count);
    for (std::size_t index = 0; index < count; ++index) {
        output_ = output_ * kept + changes_[index];
        samples[index] = static_cast<std::int16_t>(std::clamp(output_, -32767.0F, 32767.0F));
    }
    // Left to fade for ever, the output would become a denormal number, which is slow.
    if (std::abs(output_) < 0.01F) {
        output_ = 0;
    }
    changes_.erase(changes_.begin(), changes_.begin() + static_cast<std::ptrdiff_t>(count));
    taken_ += static_cast<std::int64_t>(count);
    return samples;
}

} // namespace flagday::atari
