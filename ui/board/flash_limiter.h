#pragma once

#include "core/base/millis.h"
#include "core/play/picture.h"

#include <deque>

namespace flagday::ui {

/// Lets a large part of a board change colour at most three times in any second. One of the three
/// is kept for hiding a paused board, which never waits.
class FlashLimiter {
public:
    /// The moment to ask again if `next` must wait. Otherwise it counts as shown.
    std::optional<Millis> holdUntil(const Picture& shown, const Picture& next, Millis now);

private:
    std::deque<Millis> flashes_;
};

} // namespace flagday::ui
