#pragma once

#include "ui/board/board_view.h"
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

    void setPicture(Picture picture);
    BoardView& view() const { return *view_; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Context& context_;
    BoardView* view_;
};

} // namespace flagday::ui
