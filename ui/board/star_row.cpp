#include "ui/board/star_row.h"

#include "core/catalog/stars.h"
#include "ui/art/progress_icons.h"
#include "ui/kit/controls/theme.h"
#include "ui/kit/controls/widgets.h"
#include "ui/wording/progress.h"

#include <QPainter>

namespace flagday::ui {
namespace {

constexpr QSize starPitch{12, 10};

QImage paintStars(int stars, QSize room) {
    QImage row(starPitch.width() * catalog::mostStars, starPitch.height(),
               QImage::Format_ARGB32_Premultiplied);
    row.fill(Qt::transparent);
    QPainter painter(&row);
    for (int star = 0; star < catalog::mostStars; ++star) {
        // A gold star has a darker rim, so that it shows on a light ground too.
        const QColor rim = star >= stars ? QPalette().placeholderText().color()
                                         : QColor(hasLightGround() ? 0xb87800 : 0xffcf5a);
        if (star < stars) {
            painter.drawImage(star * starPitch.width(), 0,
                              paintSprite(icons::star, {QColor(0xffcf5a)}));
        }
        painter.drawImage(star * starPitch.width(), 0, paintSprite(icons::emptyStar, {rim}));
    }
    painter.end();
    const int unit = std::min(room.width() / row.width(), room.height() / row.height());
    return row.scaled(row.size() * std::max(unit, 1));
}

} // namespace

StarRow::StarRow(int scale) : PixelView({}, {}), scale_(scale) {
    setObjectName("stars");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setStars(0);
}

QSize StarRow::sizeHint() const {
    const int unit = scale_ * iconSize().height() / starPitch.height();
    return QSize(starPitch.width() * catalog::mostStars, starPitch.height()) * unit;
}

void StarRow::setStars(int stars) {
    setAccessibleName(wording::starsName(stars, catalog::mostStars));
    setPainter([stars](QSize room) { return paintStars(stars, room); });
}

} // namespace flagday::ui
