#pragma once

#include "ui/board/board_panel.h"

#include <span>

namespace flagday::ui {

/// Lies over a board, and draws where the pointer has been in the last moments, with its clicks.
class PointerPath final : public QWidget {
public:
    explicit PointerPath(const BoardPanel& board);

    /// `points` is the trace up to `now`, and must last until the next call.
    void follow(std::span<const TracePoint> points, Millis now);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPolygonF line() const;
    double cellSide() const { return board_.rectOf({}).width(); }

    const BoardPanel& board_;
    std::span<const TracePoint> points_;
    QRect painted_;
};

} // namespace flagday::ui
