#include "core/input/tremor.h"

#include <algorithm>

namespace flagday {

std::optional<Millis> suggestIgnoreTime(std::span<const Millis> bounces) {
    // Five presses seldom show the longest bounce that a hand makes.
    constexpr double margin = 1.5;
    constexpr Millis least{500};
    using Tenths = std::chrono::duration<Millis::rep, std::deci>;
    if (bounces.empty()) {
        return std::nullopt;
    }
    return std::max<Millis>(std::chrono::ceil<Tenths>(std::ranges::max(bounces) * margin), least);
}

} // namespace flagday
