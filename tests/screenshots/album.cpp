#include "tests/screenshots/album.h"

#include <QPainter>

namespace flagday::test {

void Album::add(const QString& name, const QImage& image) const {
    if (!folder_.mkpath(".") || !image.save(folder_.filePath(name + ".png"))) {
        qFatal("Cannot save %s", qPrintable(name));
    }
}

void Album::add(const QString& name, Player& player) const {
    add(name, photograph(player, player.window()));
}

QImage photograph(Player& player, QWidget& widget) {
    player.wait(Millis(300));
    player.wait(Millis(50));
    return widget.grab().toImage();
}

QImage joinImages(const QList<QImage>& images, Qt::Orientation orientation) {
    constexpr int gap = 8;
    const QSize each = images.first().size();
    const QPoint step = orientation == Qt::Horizontal ? QPoint(each.width() + gap, 0)
                                                      : QPoint(0, each.height() + gap);
    const QPoint last = step * static_cast<int>(images.size() - 1);
    QImage joined(each + QSize(last.x(), last.y()), QImage::Format_ARGB32);
    joined.fill(Qt::transparent);
    QPainter painter(&joined);
    for (int index = 0; index < images.size(); ++index) {
        painter.drawImage(step * index, images[index]);
    }
    return joined;
}

} // namespace flagday::test
