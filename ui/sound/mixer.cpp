#include "ui/sound/mixer.h"

#include <algorithm>
#include <functional>

namespace flagday::ui {

void Mixer::play(Cue cue, const Samples& samples) {
    lanes_[cue].assign(samples.begin(), samples.end());
}

void Mixer::queue(const Samples& samples) {
    auto& stream = lanes_[std::nullopt];
    stream.insert(stream.end(), samples.begin(), samples.end());
    stream.erase(stream.begin(), stream.end() - std::min(stream.size(), longestBacklog));
}

Samples Mixer::take(std::size_t count, double gain) {
    std::vector<int> sums(count);
    for (auto& [cue, lane] : lanes_) {
        const auto end = lane.begin() + std::min(count, lane.size());
        std::transform(lane.begin(), end, sums.begin(), sums.begin(), std::plus());
        lane.erase(lane.begin(), end);
    }
    std::erase_if(lanes_, [](const auto& lane) { return lane.second.empty(); });

    Samples samples(count);
    std::ranges::transform(sums, samples.begin(), [gain](int sum) {
        return static_cast<std::int16_t>(std::clamp<double>(sum * gain, INT16_MIN, INT16_MAX));
    });
    return samples;
}

} // namespace flagday::ui
