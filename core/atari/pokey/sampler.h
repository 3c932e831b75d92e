#pragma once

#include <cstdint>
#include <vector>

namespace flagday::atari {

/// Turns a level that changes on CPU cycles into 16-bit samples. Each change is drawn as a
/// band-limited step, so the work depends on how often the level changes and not on the clock.
/// A steady level fades to zero, as it does through a television's coupling capacitor.
class Sampler {
public:
    Sampler(int cyclesPerSecond, int samplesPerSecond, std::int64_t firstCycle);

    /// At a rate of 0 it takes no notice of levels, and has no samples.
    bool isOn() const { return samplesPerSecond_ > 0; }

    /// Changes come in order of time, and not before a cycle already passed to `take`.
    void setLevel(std::int64_t cycle, float level);

    /// The cycle by which `count` more samples are complete.
    std::int64_t cycleAfter(std::size_t count) const;
    std::size_t samplesBefore(std::int64_t cycle) const;
    std::vector<std::int16_t> take(std::size_t count);

private:
    std::int64_t cyclesPerSecond_;
    std::int64_t samplesPerSecond_;
    std::int64_t firstCycle_;
    std::int64_t taken_ = 0;
    float level_ = 0;
    float output_ = 0;
    /// How much the output changes at each sample not yet taken.
    std::vector<float> changes_;
};

} // namespace flagday::atari
