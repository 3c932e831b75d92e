#pragma once

#include "core/base/millis.h"

#include <optional>
#include <span>

namespace flagday {

/// A trembling hand lets go for up to this long without meaning to.
inline constexpr Millis longestGap{200};
/// Only a press that has lasted this long is waited for after a gap, so that taps answer at once.
inline constexpr Millis steadyHold{250};
/// A press that comes this soon after a question was asked is an echo of the one before.
inline constexpr Millis questionGuard{1000};
/// The pace test takes any press within this time of another for a bounce.
inline constexpr Millis longestBounce{1800};

/// The ignore time that outlasts these bounces, each timed from the press that it followed. It is
/// rounded up to a tenth of a second.
std::optional<Millis> suggestIgnoreTime(std::span<const Millis> bounces);

} // namespace flagday
