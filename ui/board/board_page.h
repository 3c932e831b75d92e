#pragma once

#include "ui/board/board_panel.h"
#include "ui/board/header_bar.h"
#include "ui/board/tray.h"

class QGridLayout;

namespace flagday::ui {

/// A page that is a board: a game in play, a replay or a position. Its title and counter stand at
/// the top, then one place for words, then the board and a row of buttons. The size of each follows
/// only the page's, so that nothing that is said moves the board.
class BoardPage : public Page {
    Q_OBJECT

public:
    BoardPanel& panel() const { return *panel_; }

    /// Shows only the race header and the board, with tiles of this side. With 0 it shows
    /// everything.
    void setBoardOnlyTile(int side);
    /// The size that a bare page needs.
    QSize boardOnlySize() const;
    /// Moves the words and buttons to the side, so that a television gets the page's whole height.
    void setTall(bool tall);
    /// On a tall page, puts a control under the buttons, where no long hint can push it out of
    /// sight.
    void addBelowButtons(QWidget* control);

protected:
    BoardPage(const char* name, Context& context, const catalog::Puzzle& puzzle, RuleSet rules);

    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

    void showPicture(Picture picture);
    void showMove(Move move) { panel_->showMove(move, hiddenFlip_); }
    void setPar(std::optional<int> par);
    /// For a lesson, and for whatever else is not timed.
    void hideClock() { clockShown_ = false; }
    /// Shows a tray in place of the one before.
    void showTray(Tray* tray);
    /// Names the board, at the top and in the window's title.
    void setCaption(const catalog::Puzzle& puzzle, const RoundSettings& settings, bool assisted);

    Context& context() const { return context_; }
    HeaderBar& header() const { return *header_; }
    bool isRace() const { return race_; }
    bool isBoardOnly() const { return boardOnlyTile_ > 0; }
    /// Holds the board, and whatever is to float over it.
    QGridLayout* middle() const { return middle_; }

private:
    QWidget* makeTop();
    Zoom rememberedZoom() const;
    void rememberZoom(Zoom zoom);
    void showCounter();
    void arrange();

    Context& context_;
    GameId game_;
    bool race_;
    bool hiddenFlip_;
    /// The puzzle's note, until it has been spoken.
    QString unspokenNote_;
    std::optional<int> par_;
    int boardOnlyTile_ = 0;
    bool tall_ = false;
    bool clockShown_ = true;
    HeaderBar* header_;
    BoardPanel* panel_;
    QGridLayout* middle_;
    ElidedLabel* title_;
    ElidedLabel* subtitle_;
    QLabel* count_;
    ElidedLabel* countWords_;
    /// The parts of the top row that Board only does without.
    QWidgetList trimmings_;
    QWidget* top_ = nullptr;
    QWidget* board_;
    QScrollArea* wordsArea_;
    QVBoxLayout* words_;
    QWidget* footer_;
    QGridLayout* grid_;
    QPointer<Tray> tray_;
};

} // namespace flagday::ui
