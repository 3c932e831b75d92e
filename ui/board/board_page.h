#pragma once

#include "core/catalog/puzzle.h"
#include "ui/board/board_panel.h"
#include "ui/board/header_bar.h"
#include "ui/board/note_card.h"
#include "ui/board/tray.h"

namespace flagday::ui {

/// A page that is a board under its header: a game in play or a replay. The place for words and
/// buttons has a size that follows only the page's, so that nothing said there moves the board.
class BoardPage : public Page {
    Q_OBJECT

public:
    BoardPanel& panel() const { return *panel_; }

protected:
    BoardPage(const char* name, Context& context, const catalog::Puzzle& puzzle);

    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

    void showPicture(Picture picture);
    void showMove(Move move) { panel_->showMove(move, hiddenFlip_); }
    /// Shows a tray in place of the one before. `look` is one of those in resources/theme.qss.
    void showTray(Tray* tray, const char* look = "tray");
    /// Shows plain text beside the board, and speaks it. The puzzle's own note is shown at first.
    /// Once there is a note its place is kept, so that another does not move the board.
    void showNote(const QString& note);
    /// Names the game and the board, beside the header and in the window's title.
    void setCaption(const catalog::Puzzle& puzzle, const RoundSettings& settings, bool assisted);

    Context& context() const { return context_; }
    HeaderBar& header() const { return *header_; }
    /// Holds the board, and whatever is to float over it.
    QGridLayout* middle() const { return middle_; }

private:
    void rememberZoom(GameId game);
    void arrange();
    void arrangeNote();
    void speakNote();

    Context& context_;
    bool hiddenFlip_;
    HeaderBar* header_;
    BoardPanel* panel_;
    QGridLayout* middle_;
    QBoxLayout* boardAndFooter_;
    Card* footer_;
    QVBoxLayout* trays_;
    QPointer<Tray> tray_;
    ElidedLabel* caption_;
    /// This label shows the caption instead on a compact page.
    QLabel* sideCaption_;
    QBoxLayout* noteAndBoard_ = new QBoxLayout(QBoxLayout::LeftToRight);
    NoteCard* note_ = nullptr;
    /// This label shows the note instead on a compact page.
    QLabel* sideNote_ = makeParagraph({});
    bool noteSpoken_ = true;
};

} // namespace flagday::ui
