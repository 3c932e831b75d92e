#pragma once

#include "ui/kit/controls/pixel_view.h"

namespace flagday::ui {

/// Three stars, of which those not earned are hollow.
class StarRow : public PixelView {
public:
    /// With a `scale` of 1 they are as high as an icon.
    explicit StarRow(int scale = 1);

    QSize sizeHint() const override;

    void setStars(int stars);

private:
    int scale_;
};

} // namespace flagday::ui
