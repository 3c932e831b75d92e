#include "ui/board/view/flash_limiter.h"

#include <functional>
#include <numeric>

namespace flagday::ui {
namespace {

constexpr Millis flashWindow{1000};
constexpr std::size_t mostFlashes = 3;

/// A quarter of the board, and more than the one cell of an ordinary move.
bool isFlash(const Grid<Tile>& before, const Grid<Tile>& after) {
    if (before.size() != after.size()) {
        return false;
    }
    const int changed = std::transform_reduce(before.begin(), before.end(), after.begin(), 0,
                                              std::plus(), std::not_equal_to());
    return changed > 1 && 4 * changed >= before.size().area();
}

} // namespace

std::optional<Millis> FlashLimiter::holdUntil(const Grid<Tile>& shown, const Picture& next,
                                              Millis now) {
    if (!isFlash(shown, next.tiles)) {
        return std::nullopt;
    }
    std::erase_if(flashes_, [&](Millis moment) { return moment + flashWindow <= now; });
    const bool urgent = next.header.status == Status::Paused || next.header.status == Status::Won;
    if (const std::size_t allowed = mostFlashes - (urgent ? 0 : 1); flashes_.size() >= allowed) {
        return flashes_[flashes_.size() - allowed] + flashWindow;
    }
    flashes_.push_back(now);
    return std::nullopt;
}

} // namespace flagday::ui
