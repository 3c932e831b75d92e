#pragma once

#include "ui/board/view/board_view.h"

namespace flagday::ui {

/// Where a reader is on a board: at its cursor, unless they are looking round without moving it.
/// It draws a dotted frame on the cell that they look at.
class ReadingPlace final : public QWidget {
    Q_OBJECT

public:
    /// It is made when it is first asked for.
    static ReadingPlace& of(BoardView& view);

    Cell cell() const;
    /// With no cell, or when the cursor next moves, it is back at the cursor.
    void lookAt(std::optional<Cell> cell);

signals:
    void moved();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    explicit ReadingPlace(BoardView& view);

    void place();

    BoardView& view_;
    std::optional<Cell> looked_;
    /// Where the cursor was when the look began.
    Cell cursor_;
};

} // namespace flagday::ui
