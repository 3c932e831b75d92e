#pragma once

#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/widgets.h"

#include <QPushButton>

namespace flagday::ui {

/// A button that is one large picture with a caption, for those who choose by sight of the picture.
class PictureButton final : public QPushButton {
public:
    PictureButton(const QString& caption, TextStyle style, const std::function<void()>& pressed);

    PixelView& picture() const { return *picture_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    PixelView* picture_;
};

} // namespace flagday::ui
