#include "ui/editor/draft_preview.h"

#include "ui/art/tile_set.h"
#include "ui/kit/controls/widgets.h"
#include "ui/wording/games.h"

#include <QLabel>

namespace flagday::ui {

DraftPreview::DraftPreview(Prompt* prompt, GameId game, Look look)
    : PixelView({12, 9}, {}), prompt_(prompt), game_(game), look_(look),
      caption_(makeParagraph({}, TextStyle::Quiet)) {
    caption_->setAlignment(Qt::AlignCenter);
    prompt->body()->addLayout(makeColumn({this, caption_}, .2));
}

Stepper* DraftPreview::addNumber(const QString& name, int least, int most, int value) {
    auto* stepper = new Stepper(name, least, most);
    stepper->setValue(value);
    return add(name, stepper);
}

Stepper* DraftPreview::addOptions(const QString& name, const QStringList& options) {
    return add(name, new Stepper(name, options));
}

Stepper* DraftPreview::add(const QString& name, Stepper* stepper) {
    prompt_->body()->addLayout(makeLabelled(name, stepper));
    connect(stepper, &Stepper::changed, this, &DraftPreview::redraw);
    return stepper;
}

void DraftPreview::follow(std::function<edit::Draft()> make) {
    make_ = std::move(make);
    redraw();
}

void DraftPreview::redraw() {
    const edit::Draft draft = make_();
    const auto puzzle = catalog::puzzleOf(game_, draft);
    const bool empty = draft.size().area() == 0;
    caption_->setText(empty    ? QString()
                      : puzzle ? wording::shapeName(puzzle->board)
                               : wording::sizeName(draft.size()));
    Picture picture = catalog::pictureOf(
        game_, empty ? edit::Draft{Grid<edit::Spot>({24, 9})} : draft, catalog::DraftView::Layout);
    // At this size, numbers would only blur the shape.
    std::ranges::replace_if(picture.tiles, isOpen, Tile::Open0);
    std::ranges::replace(picture.tiles, Tile::Mine, Tile::Flag);
    setPainter([=, look = look_](QSize room) {
        const QImage tiles = paintThumbnail(picture, room, look);
        return tiles.size().boundedTo(room) == tiles.size()
                   ? tiles
                   : tiles.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    });
}

} // namespace flagday::ui
