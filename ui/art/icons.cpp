#include "ui/art/icons.h"

#include "ui/art/glyphs.h"
#include "ui/art/look.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace flagday::ui::icons {
namespace {

constexpr int iconSide = 10;

class SpriteIconEngine final : public QIconEngine {
public:
    SpriteIconEngine(Sprite off, Sprite on) : off_(off), on_(on) {}

    QIconEngine* clone() const override { return new SpriteIconEngine(off_, on_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor ink = QGuiApplication::palette().color(group, QPalette::ButtonText);
        const double side =
            std::min(rect.width(), rect.height()) * painter->device()->devicePixelRatio();
        const int unit = std::max(static_cast<int>(side) / iconSide, 1);
        drawCrisp(*painter, rect, paintSprite(state == QIcon::On ? on_ : off_, {ink}, unit));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Sprite off_;
    Sprite on_;
};

} // namespace

QIcon icon(Sprite sprite, Sprite on) {
    return sprite ? QIcon(new SpriteIconEngine(sprite, on ? on : sprite)) : QIcon();
}

QIcon applicationIcon() {
    constexpr int unit = 6;
    const Look look;
    QImage image(11 * unit, 11 * unit, QImage::Format_ARGB32_Premultiplied);
    image.fill(look.colour(Hue::Gold, 14));
    QPainter painter(&image);
    const Inks inks{look.colour(Hue::Red, 6), look.colour(Hue::Blue, 3)};
    drawCrisp(painter, image.rect(), paintSprite(glyphs::flag, inks, unit));
    return QPixmap::fromImage(image);
}

} // namespace flagday::ui::icons
