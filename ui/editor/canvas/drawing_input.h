#pragma once

#include "ui/editor/design.h"

namespace flagday::ui {

/// The pen and the cursor. It makes strokes of what any device sends: a drag with a button down,
/// or a pick for each end.
class DrawingInput : public QObject {
    Q_OBJECT

public:
    explicit DrawingInput(Design& design) : design_(design) {}

    edit::Pen pen() const { return pen_; }
    void setPen(edit::Pen pen);
    /// Choosing a brush also changes a tool that does not draw, such as Select, to the pencil.
    void takeBrush(edit::Brush brush);
    Cell cursor() const { return nearest(cursor_); }
    /// The last two cells at which a stroke ended, the latest first.
    const std::array<std::optional<Cell>, 2>& lastEnds() const { return lastEnds_; }
    bool drawing() const { return design_.editor().anchor().has_value(); }
    bool dragging() const { return button_ == ButtonState::Dragging; }
    /// A stroke has begun, and waits for a second pick.
    bool awaitsPick() const { return drawing() && !dragging(); }

    /// False at the edge of the board, where a push with nothing under way is for the page.
    bool step(Direction direction);
    void pointAt(Cell cell);
    /// Aim and AimAround begin a drag, the second with the opposite brush, and Use ends it.
    void act(const Act& act);
    /// What was copied follows the cursor until a pick puts it down.
    void beginPaste();
    /// Keeps what was dragged so far, for when the button's release will not be seen.
    void letGo();

signals:
    void changed();

private:
    enum class ButtonState : std::uint8_t { Loose, Held, Dragging };

    Cell nearest(Cell cell) const;
    edit::Pen oppositePen() const;
    void drag(edit::Pen pen);
    void pick(edit::Pen pen);
    void begin(edit::Pen pen);
    void finish();

    Design& design_;
    edit::Pen pen_;
    Cell cursor_;
    std::array<std::optional<Cell>, 2> lastEnds_;
    ButtonState button_ = ButtonState::Loose;
    /// The stroke is so far a dot of the pencil on a cell that has its ink, which clears it.
    bool clearsDot_ = false;
};

} // namespace flagday::ui
