#include "ui/pages/title.h"

#include "ui/art/glyphs.h"
#include "ui/kit/controls/theme.h"
#include "ui/kit/stage/surface.h"

#include <QPainter>

namespace flagday::ui {

namespace {

/// The lettering changes colour from line to line, as a display list interrupt would make it.
QImage paintTitle(QSize room, Look look) {
    const QColor white = look.colour(Hue::Grey, 15);
    const QImage flag =
        paintSprite(glyphs::banner, {look.colour(Hue::Red, 8), look.colour(Hue::Blue, 7), white});
    // White would be lost in a light theme, so there the bands are deeper and the middle one is
    // grey.
    const bool lightTheme = hasLightGround();
    QImage letters = paintSprite(glyphs::title, {white});
    {
        constexpr std::array<std::pair<Hue, int>, 9> bands{{{Hue::Red, 7},
                                                            {Hue::Red, 9},
                                                            {Hue::Red, 11},
                                                            {Hue::Grey, 15},
                                                            {Hue::Grey, 15},
                                                            {Hue::Grey, 14},
                                                            {Hue::Sky, 12},
                                                            {Hue::Sky, 10},
                                                            {Hue::Sky, 8}}};
        QPainter painter(&letters);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        for (int line = 0; line < letters.height(); ++line) {
            const auto [hue, luminance] = bands.at(line);
            painter.fillRect(0, line, letters.width(), 1,
                             look.colour(hue, luminance - (!lightTheme        ? 0
                                                           : hue == Hue::Grey ? 7
                                                                              : 4)));
        }
    }
    constexpr int gap = 5;
    constexpr int margin = 2;
    QImage title(flag.width() + gap + letters.width() + 2 * margin, flag.height() + 2,
                 flag.format());
    title.fill(Qt::transparent);
    QPainter painter(&title);
    painter.drawImage(margin, 1, flag);
    painter.drawImage(margin + flag.width() + gap, 2, letters);
    painter.end();
    const int unit = std::min(room.width() / title.width(), room.height() / title.height());
    return title.scaled(title.size() * std::max(unit, 1));
}

} // namespace

QWidget* makeTitle(Preferences& preferences) {
    auto* title = new PixelView({12, 2.8}, {});
    title->setAccessibleName("Flag Day");
    title->setProperty(ornament, true);
    title->paintWith(preferences, paintTitle);
    return title;
}

} // namespace flagday::ui
