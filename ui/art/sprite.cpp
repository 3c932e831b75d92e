#include "ui/art/sprite.h"

#include <QPainter>

namespace flagday::ui {

QImage paintSprite(Sprite sprite, const Inks& inks, int unit) {
    const QByteArray sheet(sprite.sheet.data(), static_cast<qsizetype>(sprite.sheet.size()));
    QByteArrayList rows;
    for (const QByteArray& line : sheet.trimmed().split('\n')) {
        rows << line.split(' ').at(sprite.index);
    }
    QImage image(static_cast<int>(rows.first().size()), static_cast<int>(rows.size()),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            switch (rows[y].at(x)) {
            case '#': image.setPixelColor(x, y, inks.main); break;
            case 'o': image.setPixelColor(x, y, inks.second); break;
            case '+': image.setPixelColor(x, y, inks.third); break;
            default: break;
            }
        }
    }
    return image.scaled(image.size() * unit);
}

void drawCrisp(QPainter& painter, const QRectF& area, const QImage& image) {
    const QTransform toDevice = painter.deviceTransform();
    const QPointF corner = toDevice.map(area.center()) - QPointF(image.width(), image.height()) / 2;
    painter.save();
    painter.setTransform(toDevice.inverted(), true);
    painter.drawImage(corner.toPoint(), image);
    painter.restore();
}

} // namespace flagday::ui
