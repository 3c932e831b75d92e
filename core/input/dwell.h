#pragma once

#include "core/base/millis.h"

#include <optional>

namespace flagday {

struct DwellSettings {
    Millis time{1200};
    /// How far the pointer may tremble, in pixels.
    int tolerance = 25;

    friend bool operator==(DwellSettings, DwellSettings) = default;
};

/// Finds where a trembling pointer rests, and when it has rested for long enough. A rest chooses
/// once, so that a pointer that is left alone does nothing more.
class Dwell {
public:
    struct Point {
        double x = 0;
        double y = 0;
    };

    /// A blink or a glance as short as this does not end a rest.
    static constexpr Millis glance{150};

    void configure(DwellSettings settings) { settings_ = settings; }
    void point(Point at, Millis now);
    /// The pointer has left the window.
    void lose() {
        rest_.reset();
        stray_.reset();
    }
    /// True once for a rest that has lasted.
    bool advance(Millis now);
    /// Counts the rest anew, for an arrow that repeats or a target that has changed.
    void restart(Millis now);

    /// The middle of the rest, until it has chosen.
    std::optional<Point> place() const;
    /// From 0 to 1.
    double progress(Millis now) const;
    /// Whether `advance()` may yet do anything before the pointer moves.
    bool busy() const { return stray_ || place(); }

private:
    struct Rest {
        Point first;
        Point middle;
        Millis since;
        int samples = 1;
        bool spent = false;
    };

    bool absorb(Rest& rest, Point at) const;

    DwellSettings settings_;
    std::optional<Rest> rest_;
    /// Where the pointer is while it is off the rest, and since when it has been off.
    std::optional<Rest> stray_;
    Millis strayedAt_{};
};

} // namespace flagday
