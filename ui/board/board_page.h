#pragma once

#include "core/catalog/puzzle.h"
#include "ui/board/board_panel.h"
#include "ui/board/header_bar.h"

namespace flagday::ui {

/// A page that is a board under its header: a game in play or a replay.
class BoardPage : public Page {
    Q_OBJECT

public:
    BoardPanel& panel() const { return *panel_; }

protected:
    BoardPage(const char* name, Context& context);

    void showPicture(Picture picture);
    /// Names the game and the board, beside the header and in the window's title.
    void setCaption(const catalog::Puzzle& puzzle, const Terms& terms, bool assisted);

    Context& context() const { return context_; }
    HeaderBar& header() const { return *header_; }
    /// Holds the board, and whatever is to float over it.
    QGridLayout* middle() const { return middle_; }
    QVBoxLayout* footer() const { return footer_; }

private:
    Context& context_;
    HeaderBar* header_;
    BoardPanel* panel_;
    QGridLayout* middle_;
    QVBoxLayout* footer_;
    ElidedLabel* caption_;
};

} // namespace flagday::ui
