#include "core/input/stick.h"

#include <algorithm>

namespace flagday {
namespace {

/// A push lasts down to this share of what began it, so that a stick trembling at the edge of the
/// dead zone, or on a diagonal, does not push again and again.
constexpr double keepingShare = 0.7;

} // namespace

std::optional<Direction> Stick::tilt(double x, double y, Millis now) {
    const auto leanTo = [&](Direction direction) {
        const Cell unit = moved({}, direction);
        return x * unit.x + y * unit.y;
    };
    const Direction strongest = std::ranges::max(allDirections, {}, leanTo);
    if (held_ && leanTo(*held_) > keepingShare * std::max(settings_.deadZone, leanTo(strongest))) {
        return std::nullopt;
    }
    held_ = leanTo(strongest) > settings_.deadZone ? std::optional(strongest) : std::nullopt;
    repeatsAt_ = now + settings_.repeatDelay;
    return held_;
}

std::optional<Direction> Stick::advance(Millis now) {
    if (const auto due = deadline(); !due || now < *due) {
        return std::nullopt;
    }
    repeatsAt_ = now + settings_.repeatInterval;
    return held_;
}

std::optional<Millis> Stick::deadline() const {
    return held_ && settings_.repeatInterval > Millis(0) ? std::optional(repeatsAt_) : std::nullopt;
}

} // namespace flagday
