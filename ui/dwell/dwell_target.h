#pragma once

#include "ui/kit/stage/stage.h"

namespace flagday::ui {

/// What a pointer can choose by resting on it.
struct DwellTarget {
    /// In the window's coordinates.
    QRect rect;
    Action action;
    /// An arrow, which goes on for as long as the pointer stays.
    bool repeats = false;

    friend bool operator==(const DwellTarget&, const DwellTarget&) = default;
};

/// A control, or a cell that `offered` has a stop for. Everything else is a place to rest.
std::optional<DwellTarget> targetAt(Stage& stage, const std::vector<Choice>& offered, QPoint point);

} // namespace flagday::ui
