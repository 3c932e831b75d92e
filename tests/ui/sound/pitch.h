#pragma once

#include "core/atari/timing.h"
#include "ui/sound/cues.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

namespace flagday::test {

/// A pure tone's frequency by the data sheet: the 64 kHz clock, divided by AUDF + 1 and by two.
inline double hertzOfPitch(int audf, atari::Tv tv = atari::Tv::Pal) {
    return atari::cyclesPerSecond(tv) / 28.0 / (audf + 1) / 2;
}

/// The frequency of a square wave, from the middle half of the gaps between its rising edges.
/// A dropout in a recording spoils one gap, and so leaves it unchanged.
inline double hertzOf(std::span<const std::int16_t> samples) {
    constexpr int edgeHeight = 900;
    std::vector<std::size_t> gaps;
    std::size_t lastEdge = 0;
    bool high = false;
    for (std::size_t index = 2; index < samples.size(); ++index) {
        const int rise = samples[index] - samples[index - 2];
        if (!high && rise > edgeHeight) {
            gaps.push_back(index - std::exchange(lastEdge, index));
        }
        high = high ? rise > -edgeHeight : rise > edgeHeight;
    }
    std::ranges::sort(gaps);
    const auto middle = std::span(gaps).subspan(gaps.size() / 4, gaps.size() / 2);
    return 1.0 * audio::sampleRate * middle.size() / std::reduce(middle.begin(), middle.end(), 0.0);
}

} // namespace flagday::test
