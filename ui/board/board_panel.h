#pragma once

#include "core/play/trace.h"
#include "ui/board/board_mouse.h"
#include "ui/board/view/board_view.h"
#include "ui/board/view/flash_limiter.h"
#include "ui/kit/context.h"

namespace flagday::ui {

inline constexpr const char* zoomInCommand = "view.zoomIn";
inline constexpr const char* zoomOutCommand = "view.zoomOut";
inline constexpr const char* zoomFitCommand = "view.zoomFit";
inline constexpr const char* noteCommand = "view.note";

void addBoardCommands(CommandTable& commands);

/// A board view wired to the window: it follows the settings, sends the mouse to the stage and
/// its picture to PageEvents, and serves the zoom commands.
class BoardPanel : public QWidget {
    Q_OBJECT

public:
    /// Another view of the same picture, which covers the board until its widget is deleted.
    /// The board's own view keeps the keyboard focus.
    struct AlternateView {
        QPointer<QWidget> widget;
        std::function<QRectF(Cell)> rectOf;
        std::function<void(Cell)> reveal;
    };

    BoardPanel(Context& context, Page& page);

    /// The flash limit may keep most of a large change from the view and PageEvents for a moment.
    void setPicture(Picture picture);
    const Picture& picture() const { return view_->picture(); }
    /// Sets the move that made the last picture in motion, unless motion is reduced.
    void showMove(Move move, bool hiddenFlip);
    BoardView& view() const { return *view_; }
    void takeMouse(const QMouseEvent& event, std::optional<Cell> cell) {
        mouse_.take(event, cell, picture());
    }

    void setAlternateView(AlternateView view);
    /// In the panel's coordinates, for whichever view is showing. It may be empty or outside the
    /// panel for a cell that is scrolled out of sight.
    QRectF rectOf(Cell cell) const;
    void reveal(Cell cell);

signals:
    /// Cells may no longer be where they were on the screen.
    void cellsMoved();
    /// This is sent before any action that the same mouse event causes.
    void pointed(flagday::FinePlace place);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void tellPicture();
    void advanceMotions();

    Context& context_;
    BoardView* view_;
    BoardMouse mouse_{context_};
    FlashLimiter limiter_;
    Alarm waitEnds_{context_.time, [this] { setPicture(picture()); }};
    Picture before_;
    Millis nextWave_{};
    Alarm nextFrame_{context_.time, [this] { advanceMotions(); }};
    AlternateView alternateView_;
};

/// Opens the ways to share the page's board.
QPushButton* makeShareButton(Stage& stage);

} // namespace flagday::ui
