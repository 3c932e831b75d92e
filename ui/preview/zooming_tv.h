#pragma once

#include "ui/preview/live_screen.h"
#include "ui/preview/tv_view.h"

namespace flagday::ui {

/// The television beside a board. A click zooms in far enough to part the scan lines: on the whole
/// of a small board, and on the cursor's surroundings of a larger one.
class ZoomingTv : public TvView {
    Q_OBJECT

public:
    ZoomingTv(Context& context, LiveScreen& live);

    /// What the tube shows, in the frame's pixels.
    QRect part() const;

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    Context& context_;
    LiveScreen& live_;
};

} // namespace flagday::ui
