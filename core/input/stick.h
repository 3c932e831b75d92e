#pragma once

#include "core/base/cell.h"
#include "core/base/millis.h"

#include <optional>

namespace flagday {

struct StickSettings {
    /// The share of full tilt that a push must exceed.
    double deadZone = 0.4;
    Millis repeatDelay{350};
    /// Zero for no repeat.
    Millis repeatInterval{110};
};

/// Turns the tilt of a stick or a direction pad into pushes, which repeat while it is held over.
class Stick {
public:
    explicit Stick(StickSettings settings = {}) : settings_(settings) {}

    /// Each axis runs from -1 to 1, rightwards and downwards. Gives a push that has just begun.
    std::optional<Direction> tilt(double x, double y, Millis now);
    /// Gives a repeat if one is due.
    std::optional<Direction> advance(Millis now);
    std::optional<Millis> deadline() const;

private:
    StickSettings settings_;
    std::optional<Direction> held_;
    Millis repeatsAt_{};
};

} // namespace flagday
