#pragma once

#include "ui/board/board_view.h"
#include "ui/board/flash_limiter.h"
#include "ui/kit/context.h"

namespace flagday::ui {

inline constexpr const char* zoomInCommand = "view.zoomIn";
inline constexpr const char* zoomOutCommand = "view.zoomOut";
inline constexpr const char* zoomFitCommand = "view.zoomFit";

void addBoardCommands(CommandTable& commands);

/// A board view wired to the window: it follows the settings, sends the mouse to the stage and
/// its picture to the feed, and serves the zoom commands.
class BoardPanel : public QWidget {
    Q_OBJECT

public:
    BoardPanel(Context& context, Page& page);

    /// The flash limit may keep it from the view and the feed for a moment.
    void setPicture(Picture picture);
    /// What was last set, shown yet or not.
    const Picture& picture() const { return waiting_ ? *waiting_ : view_->picture(); }
    BoardView& view() const { return *view_; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Context& context_;
    BoardView* view_;
    FlashLimiter limiter_;
    std::optional<Picture> waiting_;
    Alarm waitEnds_{context_.time, [this] { setPicture(*std::move(waiting_)); }};
};

} // namespace flagday::ui
