#pragma once

#include "ui/kit/pixel_view.h"

namespace flagday::ui {

/// Three stars, of which those not earned are hollow.
class StarRow : public PixelView {
public:
    explicit StarRow(double heightInEms);

    void setStars(int stars);
};

} // namespace flagday::ui
