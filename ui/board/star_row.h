#pragma once

#include "ui/kit/controls/pixel_view.h"

namespace flagday::ui {

/// Three stars, of which those not earned are hollow.
class StarRow : public PixelView {
public:
    StarRow();

    /// As high as an icon.
    QSize sizeHint() const override;

    void setStars(int stars);
};

} // namespace flagday::ui
