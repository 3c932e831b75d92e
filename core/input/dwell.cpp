#include "core/input/dwell.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace flagday {

void Dwell::point(Point at, Millis now) {
    if (!rest_) {
        rest_ = Rest{at, at, now};
    } else if (absorb(*rest_, at)) {
        stray_.reset();
    } else if (!stray_ || !absorb(*stray_, at)) {
        strayedAt_ = stray_ ? strayedAt_ : now;
        stray_ = Rest{at, at, now};
    }
}

bool Dwell::advance(Millis now) {
    if (stray_ && now >= strayedAt_ + glance) {
        rest_ = std::exchange(stray_, std::nullopt);
    }
    if (stray_ || progress(now) < 1) {
        return false;
    }
    rest_->spent = true;
    return true;
}

void Dwell::restart(Millis now) {
    if (rest_) {
        rest_->since = now;
        rest_->spent = false;
    }
}

std::optional<Dwell::Point> Dwell::place() const {
    return rest_ && !rest_->spent ? std::optional(rest_->middle) : std::nullopt;
}

double Dwell::progress(Millis now) const {
    return place()
               ? std::min(std::chrono::duration<double>(now - rest_->since) / settings_.time, 1.)
               : 0;
}

bool Dwell::absorb(Rest& rest, Point at) const {
    // The middle follows the latest samples, since a pointer comes in from the side of its target.
    constexpr int remembered = 8;
    const Point way{at.x - rest.middle.x, at.y - rest.middle.y};
    const bool drifted = !rest.spent && std::hypot(at.x - rest.first.x, at.y - rest.first.y) >
                                            2 * settings_.tolerance;
    if (drifted || std::hypot(way.x, way.y) > settings_.tolerance) {
        return false;
    }
    if (!rest.spent) {
        rest.samples = std::min(rest.samples + 1, remembered);
        rest.middle = {rest.middle.x + way.x / rest.samples, rest.middle.y + way.y / rest.samples};
    }
    return true;
}

} // namespace flagday
