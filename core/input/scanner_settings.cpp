#include "core/input/scanner_settings.h"

#include <algorithm>
#include <numeric>

namespace flagday {

std::optional<Millis> suggestStepTime(std::span<const Millis> reactions) {
    // The rule of thumb in switch access: a mean reaction should use 65% of a step.
    constexpr double shareOfStep = 0.65;
    using Tenths = std::chrono::duration<Millis::rep, std::deci>;
    if (reactions.empty()) {
        return std::nullopt;
    }
    const Millis total = std::reduce(reactions.begin(), reactions.end());
    const auto step = std::chrono::round<Millis>(total / shareOfStep / std::ssize(reactions));
    return std::clamp<Millis>(std::chrono::ceil<Tenths>(step), shortestStepTime, longestStepTime);
}

} // namespace flagday
