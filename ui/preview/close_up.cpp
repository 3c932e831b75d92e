#include "ui/preview/close_up.h"

#include "ui/art/sprite.h"
#include "ui/preview/cabinet.h"
#include "ui/preview/tube.h"

#include <QPainter>

namespace flagday::ui {
namespace {

constexpr int leastZoom = 2;
constexpr int mostZoom = 6;
/// Three rows of Sweeper's tiles.
constexpr int fewestLines = 48;
constexpr int boardMargin = 3;

QRect toQt(screen::Rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

/// Where a window of this length starts: about `focus`, within the board if that is longer.
int windowStart(int length, int focus, int boardStart, int boardLength) {
    return length >= boardLength
               ? boardStart + (boardLength - length) / 2
               : std::clamp(focus - length / 2, boardStart, boardStart + boardLength - length);
}

} // namespace

CloseUp::CloseUp(Preferences& preferences, LiveScreen& live)
    : preferences_(preferences), live_(live) {
    setAccessibleName(tr("Close-up of the Atari screen"));
    connect(&live, &LiveScreen::drawn, this, qOverload<>(&QWidget::update));
}

QRect CloseUp::board() const {
    return toQt(live_.screen()->boardRect()) +
           QMargins(boardMargin, boardMargin, boardMargin, boardMargin);
}

QSizeF CloseUp::zoom() const {
    const double aspect = atari::pixelAspect(live_.screen()->machine().tv());
    const QSizeF room = QSizeF(size()) * devicePixelRatio();
    const double fitting =
        std::min(room.width() / aspect / board().width(), room.height() / board().height());
    const int whole = std::clamp(qFloor(fitting), qCeil(leastZoom * devicePixelRatio()),
                                 qCeil(mostZoom * devicePixelRatio()));
    return QSizeF(aspect, 1) * whole;
}

QRect CloseUp::part() const {
    if (live_.screen() == nullptr || !live_.picture()) {
        return {};
    }
    const QSizeF room = QSizeF(size()) * devicePixelRatio();
    const QRect board = this->board();
    const QSize seen = QSize(qFloor(room.width() / zoom().width()),
                             std::min(qFloor(room.height() / zoom().height()), board.height()));
    if (seen.height() < std::min(fewestLines, board.height())) {
        return {};
    }
    const auto cursor = live_.screen()->rectOf(live_.picture()->cursor);
    const QPoint focus = (cursor ? toQt(*cursor) : board).center();
    return wholeFrame & QRect({windowStart(seen.width(), focus.x(), board.x(), board.width()),
                               windowStart(seen.height(), focus.y(), board.y(), board.height())},
                              seen);
}

void CloseUp::paintEvent(QPaintEvent* /*event*/) {
    const QRect part = this->part();
    if (part.isEmpty()) {
        return;
    }
    const QSize pixels(qRound(part.width() * zoom().width()),
                       qRound(part.height() * zoom().height()));
    QRectF place({}, QSizeF(pixels) / devicePixelRatio());
    place.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    drawCrisp(painter, place,
              tubeImage(live_.screen()->frame(), televisionOf(preferences_), pixels, part));
    paintTubeCorners(painter, place);
}

} // namespace flagday::ui
