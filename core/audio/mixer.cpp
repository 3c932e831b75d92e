#include "core/audio/mixer.h"

#include <algorithm>
#include <functional>

namespace flagday::audio {
namespace {

/// As much as POKEY's loudest samples have room for.
constexpr double fullGain = 3;

/// Shorter rests are played, to keep the rhythm. After this the stream ends until the next sound.
constexpr std::size_t longestRest = sampleRate;

} // namespace

void Mixer::play(int cue, const Samples& samples) {
    lanes_[cue].assign(samples.begin(), samples.end());
}

void Mixer::queue(const Samples& samples) {
    const bool running = lanes_.contains(std::nullopt);
    rest_ = std::ranges::any_of(samples, std::identity()) ? 0 : rest_ + samples.size();
    if (samples.empty() || rest_ > (running ? longestRest : 0)) {
        return;
    }
    auto& stream = lanes_.try_emplace(std::nullopt, reserve).first->second;
    stream.insert(stream.end(), samples.begin(), samples.end());
    if (stream.size() > longestBacklog) {
        stream.erase(stream.begin(), stream.end() - reserve);
    }
}

Samples Mixer::take(std::size_t count, double volume) {
    std::vector<int> sums(count);
    for (auto& [cue, lane] : lanes_) {
        const auto end = lane.begin() + std::min(count, lane.size());
        std::transform(lane.begin(), end, sums.begin(), sums.begin(), std::plus());
        lane.erase(lane.begin(), end);
    }
    std::erase_if(lanes_, [](const auto& lane) { return lane.second.empty(); });

    Samples samples(count);
    std::ranges::transform(sums, samples.begin(), [gain = volume * fullGain](int sum) {
        return static_cast<std::int16_t>(std::clamp<double>(sum * gain, INT16_MIN, INT16_MAX));
    });
    return samples;
}

} // namespace flagday::audio
