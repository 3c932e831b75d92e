#pragma once

#include "ui/editor/canvas/editor_board.h"
#include "ui/editor/name_bar.h"
#include "ui/editor/sources.h"
#include "ui/editor/tool_panel.h"
#include "ui/editor/verdict_card.h"

namespace flagday::ui {

/// The board editor of every game. What differs between them comes from catalog::DraftKit.
class EditorPage : public Page {
    Q_OBJECT

public:
    static constexpr const char* name = "editor";

    EditorPage(Context& context, Design::Source source);

    const Design& design() const { return design_; }
    const DesignChecker& checker() const { return checker_; }

    void handle(const Action& action) override;
    std::vector<Choice> choices() override;
    void enter() override;
    void setInForeground(bool inForeground) override;
    void interrupt() override { drawing_.letGo(); }
    void askToLeave(const std::function<void()>& leave) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void arrange();
    void offerEditCommands();
    void offerBoardCommands();
    void offerComposingCommands();
    /// A piece that may be stamped follows the cursor, if it is smaller than a board that has been
    /// drawn on. Otherwise it becomes the board.
    void bringIn(const edit::Draft& piece, bool mayStamp);
    /// Returns a callback for `bringIn` that does nothing once the page is gone.
    UseCells bringingIn(bool mayStamp);
    void copyCells(void (edit::Editor::*copyOrCut)());
    void paste();
    void goBack();
    bool onBoard() const { return focusWidget() == &board_->view(); }
    void focusOnBoard() { focusOn(&board_->view()); }
    void followChecker();
    void showStatus();
    QStringList hints() const;

    Context& context_;
    Design design_;
    DrawingInput drawing_{design_};
    DesignChecker checker_{design_, context_.jobs};
    EditorBoard* board_;
    NameBar* names_;
    ToolPanel* tools_;
    VerdictCard* verdict_;
    ElidedLabel* targetLabel_;
    QLabel* hints_;
    QLabel* place_;
    QWidget* status_ = new QWidget;
    QScrollArea* shelves_ = nullptr;
    /// Under dwell, this column at the right takes what would push the tools out of sight.
    QScrollArea* asideArea_ = nullptr;
    QVBoxLayout* aside_ = makeColumn({nullptr}, .4);
    QVBoxLayout* side_ = makeColumn({}, .4);
    QVBoxLayout* middle_ = makeColumn({}, .35);
    /// Whether the page was last arranged as a low one, and with its second column.
    std::optional<std::pair<bool, bool>> arranged_;
    bool proposing_ = false;
};

} // namespace flagday::ui
