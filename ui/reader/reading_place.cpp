#include "ui/reader/reading_place.h"

#include <QPainter>

namespace flagday::ui {

ReadingPlace& ReadingPlace::of(BoardView& view) {
    auto* place = view.findChild<ReadingPlace*>();
    return *(place != nullptr ? place : new ReadingPlace(view));
}

ReadingPlace::ReadingPlace(BoardView& view) : QWidget(&view), view_(view) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&view, &BoardView::cellsMoved, this, &ReadingPlace::place);
    connect(&view, &BoardView::pictureChanged, this, [this] {
        if (looked_ && cell() != *looked_) {
            lookAt(std::nullopt);
        }
    });
}

Cell ReadingPlace::cell() const {
    const Picture& picture = view_.picture();
    return looked_ && picture.cursor == cursor_ && picture.tiles.contains(*looked_)
               ? *looked_
               : picture.cursor;
}

void ReadingPlace::lookAt(std::optional<Cell> cell) {
    if (!cell && !looked_) {
        return;
    }
    looked_ = cell;
    cursor_ = view_.picture().cursor;
    view_.reveal(this->cell());
    place();
    emit moved();
}

void ReadingPlace::place() {
    if (looked_) {
        setGeometry(view_.rectOf(*looked_).toRect().translated(view_.viewport()->pos()));
    }
    setVisible(looked_.has_value());
}

void ReadingPlace::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (const QPen& pen : {QPen(Qt::black, 5), QPen(Qt::white, 3, Qt::DotLine)}) {
        painter.setPen(pen);
        painter.drawRect(rect().adjusted(2, 2, -3, -3));
    }
}

} // namespace flagday::ui
