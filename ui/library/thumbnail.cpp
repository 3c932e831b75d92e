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
    if (board.progress) {
        return *board.progress;
    }
    if (board.layoutKnown()) {
        const edit::Draft draft = board.draft ? board.draft->draft : catalog::draftOf(board.puzzle);
        Picture picture = catalog::pictureOf(game, draft,
                                             board.answerHidden ? catalog::DraftView::Opening
                                                                : catalog::DraftView::Layout);
        // At this size, any number but a clue would only blur the shape that the mines make.
        for (const Cell cell : picture.tiles.cells()) {
            if (isOpen(picture.tiles[cell]) && draft.spots[cell].ink != edit::Ink::Clue) {
                picture.tiles[cell] = Tile::Open0;
            }
        }
        std::ranges::replace(picture.tiles, Tile::Mine, Tile::Flag);
        return picture;
    }
    return catalog::startGame(layout, RuleSet::Modern)->picture({});
}

} // namespace

QImage paintCover(const ShelfBoard& board, QSize room, Look look) {
    const Picture picture = pictureOnCover(board);
    const int tallest = room.height() * picture.tiles.size().height / fewestTilesHigh;
    QImage tiles = paintThumbnail(picture, room.boundedTo({room.width(), tallest}), look);
    if (tiles.width() > room.width() || tiles.height() > room.height()) {
        tiles = tiles.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    if (!board.marked.empty()) {
        const double side = static_cast<double>(tiles.width()) / picture.tiles.width();
        QPainter painter(&tiles);
        painter.setPen(QPen(look.colour(Hue::Gold, 14), std::max(side / 6, 2.)));
        for (const Cell cell : board.marked) {
            painter.drawRect(QRectF(cell.x * side, cell.y * side, side, side));
        }
    }
    return tiles;
}

} // namespace flagday::ui
