#include "ui/web/page_art.h"

#include "core/web/cell_looks.h"
#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/art/tile_notes.h"
#include "ui/art/tile_set.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace flagday::webpage {
namespace {

/// The browser scales the tiles down from this, and a phone has two or three pixels for each of its
/// own.
constexpr int sideOnPage = 120;

QByteArray urlOf(const QImage& image) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    image.save(&file, "png");
    return "data:image/png;base64," + file.data().toBase64();
}

QByteArray imageRule(const std::string& selector, const QImage& image) {
    return QByteArray::fromStdString(selector) + " { background-image: url(" + urlOf(image) +
           "); }\n";
}

QByteArray tileStyles(ui::Look look) {
    const ui::TileSet tiles(sideOnPage, look);
    QByteArray rules = imageRule(".player::after", tiles.pointer(Pointer::Player, false));
    for (int number = 0; number < tileCount; ++number) {
        const auto tile = static_cast<Tile>(number);
        rules += imageRule('.' + web::lookOf(tile), tiles.image(tile));
    }
    for (const TileNote note : {TileNote::MaybeMine, TileNote::MaybeSafe, TileNote::Slipped,
                                TileNote::Finished, TileNote::Broken}) {
        QImage image = tiles.image(Tile::Hole);
        QPainter painter(&image);
        ui::paintNote(painter, {}, note, sideOnPage, look);
        painter.end();
        rules += imageRule('.' + web::lookOf(note) + "::after", image);
    }
    return rules;
}

} // namespace

QByteArray artStyles() {
    constexpr int iconUnit = 6;
    QByteArray rules = tileStyles({}) + "@media (prefers-contrast: more) {\n" +
                       tileStyles({.tiles = ui::Tiles::HighContrast}) + "}\n";
    for (const auto& [id, icon] : {std::pair("boards", ui::icons::left),
                                   {"atari", ui::icons::television},
                                   {"menu", ui::icons::menu},
                                   {"dig", ui::icons::broom},
                                   {"flag", ui::icons::flag},
                                   {"pencil", ui::editor_icons::pencil},
                                   {"flip", ui::icons::flip}}) {
        rules += '#' + QByteArray(id) + " { --icon: url(" +
                 urlOf(ui::paintSprite(icon, {Qt::black}, iconUnit)) + "); }\n";
    }
    return rules;
}

QByteArray pageIcon() {
    constexpr int side = 32;
    return urlOf(ui::TileSet(side, {}).image(Tile::Flag));
}

QByteArray coverOf(const catalog::Board& board) {
    constexpr QSize room(144, 96);
    return urlOf(ui::paintThumbnail(catalog::firstPicture(board), room, {}));
}

} // namespace flagday::webpage
