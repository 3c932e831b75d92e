#pragma once

#include "core/base/millis.h"
#include "core/play/picture.h"

#include <deque>

namespace flagday::ui {

/// Lets a large part of a board change colour at most three times in any second. One of the three
/// is kept for a pause or a win, so that neither has to wait.
class FlashLimiter {
public:
    /// The moment to ask again if `next` must wait. Otherwise it counts as shown.
    std::optional<Millis> holdUntil(const Grid<Tile>& shown, const Picture& next, Millis now);

private:
    std::deque<Millis> flashes_;
};

} // namespace flagday::ui
