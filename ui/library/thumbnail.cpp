#include "ui/library/thumbnail.h"

#include "core/catalog/drafts.h"
#include "ui/art/tile_set.h"

#include <QPainter>

namespace flagday::ui {
namespace {

/// Tiles stop growing at this many to the height of the room, so that a small board looks small.
constexpr int fewestTilesHigh = 4;

Picture pictureOnCover(const ShelfBoard& board) {
    const catalog::Board& layout = board.puzzle.board;
    const GameId game = board.game();
    if (board.layoutKnown()) {
        Picture picture = catalog::pictureOf(
            game, board.draft ? board.draft->draft : catalog::draftOf(board.puzzle),
            catalog::DraftView::Layout);
        // At this size, numbers would only blur the shape that the mines make.
        std::ranges::replace_if(picture.tiles, isOpen, Tile::Open0);
        std::ranges::replace(picture.tiles, Tile::Mine, Tile::Flag);
        return picture;
    }
    const Tile veil = catalog::startGame(layout, RuleSet::Modern)->veil();
    return {game, Grid<Tile>(catalog::sizeOf(layout), veil)};
}

void drawMark(QPainter& painter, const QRect& cover, const CoverMark& mark, Look look) {
    const int diameter = cover.height() * 2 / 5;
    QRect disc(0, 0, diameter, diameter);
    disc.moveCenter(cover.center());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look.colour(Hue::Grey, 15), diameter / 22.));
    painter.setBrush(look.colour(mark.hue, 4));
    painter.drawEllipse(disc);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(diameter / 2, 1));
    painter.setFont(font);
    painter.drawText(disc, Qt::AlignCenter, mark.text);
}

} // namespace

QImage paintCover(const ShelfBoard& board, QSize room, Look look) {
    const Picture picture = pictureOnCover(board);
    const int tallest = room.height() * picture.tiles.size().height / fewestTilesHigh;
    QImage tiles = paintThumbnail(picture, room.boundedTo({room.width(), tallest}), look);
    if (tiles.width() > room.width() || tiles.height() > room.height()) {
        tiles = tiles.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    QImage cover(room, QImage::Format_ARGB32_Premultiplied);
    cover.fill(Qt::transparent);
    QPainter painter(&cover);
    const bool known = board.layoutKnown();
    painter.setOpacity(known ? 1 : .75);
    painter.drawImage((room.width() - tiles.width()) / 2, (room.height() - tiles.height()) / 2,
                      tiles);
    painter.setOpacity(1);
    if (!known) {
        drawMark(painter, cover.rect(), board.mark, look);
    }
    return cover;
}

} // namespace flagday::ui
