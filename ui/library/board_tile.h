#pragma once

#include "ui/board/star_row.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/library/thumbnail.h"

namespace flagday::ui {

/// A board on a shelf: a button that shows its cover, its name and how the player has fared.
class BoardTile : public QPushButton {
    Q_OBJECT

public:
    BoardTile();

    void setBoard(ShelfBoard board, Look look);
    /// Shows the board's grade in place of its size.
    void setGrade(const QString& grade);
    /// Shows a larger cover, with this text in place of the board's size.
    void setDetail(const QString& text);
    const ShelfBoard& board() const { return board_; }
    /// "Solved in 5.27 s", or empty if there is nothing to tell.
    QString statusText() const;

    QSize sizeHint() const override { return layout()->minimumSize(); }
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void focused();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    ShelfBoard board_{};
    PixelView* cover_;
    ElidedLabel* name_;
    ElidedLabel* size_;
    QLabel* result_;
    PixelView* tick_;
    StarRow* stars_;
};

} // namespace flagday::ui
