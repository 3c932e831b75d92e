#include "ui/art/player_pictures.h"

#include "ui/art/sprite.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace flagday::ui {
namespace {

/// The inks are the coat, the eyes and the markings.
constexpr std::string_view playerSheet = R"(
.#........#. ...######... .#........#. .###....###. ............ ..##....##.. .###....###. .....++.....
.##......##. .++######++. .##########. #+++#..#+++# .....++..... ..#+#..#+#.. .#+######+#. .....##.....
.#+######+#. +++######+++ #+++####+++# #+o+####+o+# ...#####.... ..#+#..#+#.. .##########. .##########.
.##########. +++o####o+++ +++++##+++++ #+++####+++# ..#######..+ ..#+#..#+#.. .##########. .##########.
.##o####o##. +++o####o+++ ++o++##++o++ ############ .##o###+##++ ..########.. ###o####o### +#oo####oo#+
.##o####o##. ++########++ #+++#oo#+++# ############ #######+###+ .##########. ###o####o### +#oo####oo#+
############ ++.##oo##.++ #####oo##### #o########o# #######+###+ .##o####o##. ####++++#### +##########+
.####++####. ...##oo##... ####++++#### ##o######o## .oo####+##++ .##o####o##. ###++oo++### .##########.
####o##o#### ...######... ###++++++### ###oooooo### ..#######..+ .####++####. ###++++++### .##o+oo+o##.
.####oo####. ...#oooo#... .##++++++##. .##########. ...#####.... .###o##o###. .##+oooo+##. .##########.
..########.. ....#++#.... ..##++++##.. ..########.. .....++..... ..###oo###.. ..##++++##.. ....####....
............ .....++..... ...+....+... ............ ............ ...######... ............ ..########..
)";

} // namespace

QImage paintPlayerPicture(int picture, QSize room, Look look) {
    constexpr int plateSide = 16;
    const auto ink = [look](Hue hue, int luminance) { return look.colour(hue, luminance); };
    const std::array<std::pair<QColor, QColor>, playerPictureCount> coats{
        {{ink(Hue::Gold, 11), ink(Hue::Pink, 9)},
         {ink(Hue::Grey, 14), ink(Hue::Gold, 7)},
         {ink(Hue::Violet, 8), ink(Hue::Yellow, 14)},
         {ink(Hue::Green, 10), ink(Hue::Grey, 15)},
         {ink(Hue::Red, 9), ink(Hue::Yellow, 14)},
         {ink(Hue::Grey, 15), ink(Hue::Pink, 10)},
         {ink(Hue::Gold, 6), ink(Hue::Gold, 13)},
         {ink(Hue::Sky, 11), ink(Hue::Red, 9)}}};
    const int index = picture % playerPictureCount;
    const auto [coat, markings] = coats.at(index);
    const int unit = std::max(std::min(room.width(), room.height()) / plateSide, 1);
    QImage plate(QSize(plateSide, plateSide) * unit, QImage::Format_ARGB32_Premultiplied);
    plate.fill(Qt::transparent);
    QPainter painter(&plate);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink(Hue::Blue, 1));
    painter.drawRoundedRect(plate.rect(), 2 * unit, 2 * unit);
    painter.drawImage(2 * unit, 2 * unit,
                      paintSprite({playerSheet, index}, {coat, Qt::black, markings}, unit));
    return plate;
}

} // namespace flagday::ui
