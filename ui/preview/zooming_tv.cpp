#include "ui/preview/zooming_tv.h"

#include "ui/preview/commands.h"
#include "ui/preview/tube.h"

namespace flagday::ui {

ZoomingTv::ZoomingTv(Context& context, LiveScreen& live)
    : TvView(context.preferences), context_(context), live_(live) {
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Click to zoom in or out"));
    const auto follow = [this] {
        if (live_.screen() != nullptr) {
            setFrame(live_.screen()->frame());
            setPart(part());
        }
    };
    connect(&live, &LiveScreen::drawn, this, follow);
    follow();
}

QRect ZoomingTv::part() const {
    if (!context_.preferences.get(setting::zoomTv) || live_.screen() == nullptr ||
        !live_.picture()) {
        return wholeFrame;
    }
    const auto toQt = [](screen::Rect rect) {
        return QRect(rect.x, rect.y, rect.width, rect.height);
    };
    const QRect board = toQt(live_.screen()->boardRect()) + QMargins(3, 3, 3, 3);
    const int zoom = std::clamp(
        std::min(wholeFrame.width() / board.width(), wholeFrame.height() / board.height()), 2, 4);
    const QSize seen = wholeFrame.size() / zoom;
    const auto cursor = live_.screen()->rectOf(live_.picture()->cursor);
    const QPoint focus = (cursor ? toQt(*cursor) : board).center();
    const auto start = [](int length, int middle, int from, int span, int whole) {
        const int within = length >= span
                               ? from + (span - length) / 2
                               : std::clamp(middle - length / 2, from, from + span - length);
        return std::clamp(within, 0, whole - length);
    };
    return {{start(seen.width(), focus.x(), board.x(), board.width(), wholeFrame.width()),
             start(seen.height(), focus.y(), board.y(), board.height(), wholeFrame.height())},
            seen};
}

void ZoomingTv::mousePressEvent(QMouseEvent* /*event*/) {
    context_.stage.run(command::zoomTv);
}

} // namespace flagday::ui
