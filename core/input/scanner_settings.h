#pragma once

#include "core/base/millis.h"

#include <cstdint>
#include <optional>
#include <span>

namespace flagday {

enum class ScanMode : std::uint8_t {
    Automatic,   ///< the scan moves by itself, and a press chooses
    HoldToScan,  ///< it moves while the switch is held, and letting go chooses
    StepAndWait, ///< a press moves it, and waiting for the step time chooses
    TwoSwitches, ///< one switch moves it, and the other chooses
};

inline constexpr Millis shortestStepTime{300};
inline constexpr Millis longestStepTime{10'000};

struct ScanSettings {
    ScanMode mode = ScanMode::Automatic;
    Millis stepTime{1000};
    /// Added to the step time on the first stop of a page or group.
    Millis firstDelay{500};
    /// A shorter press is a tremor, and does nothing.
    Millis minimumHold{0};
    /// Presses this soon after a choice are dropped.
    Millis ignoreTime{500};
    /// Of the top level, with no press.
    int loopsBeforeRest = 3;
    /// After each choice the scan stands still until a press.
    bool waitsAfterChoice = false;

    friend bool operator==(const ScanSettings&, const ScanSettings&) = default;
};

/// The step time that suits these reaction times, rounded up to a tenth of a second.
std::optional<Millis> suggestStepTime(std::span<const Millis> reactions);

} // namespace flagday
