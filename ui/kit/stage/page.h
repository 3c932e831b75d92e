#pragma once

#include "core/catalog/record.h"
#include "ui/kit/commands/command_table.h"
#include "ui/kit/stage/surface.h"

#include <QBoxLayout>

#include <map>

namespace flagday::ui {

class BoardPanel;

/// The board that a page is about, for the commands of other features.
struct PageSubject {
    /// Asked only when a command runs. Nothing while the board cannot be played.
    std::function<std::optional<catalog::Puzzle>()> puzzle;
    /// If this is empty, the answer is always yes.
    std::function<bool()> ready;

    // The rest is set only on a page that shows a game.
    std::function<catalog::Record()> record;
    std::function<bool()> over;
    /// The player makes the moves, which is not so in a replay.
    bool live = false;
    /// The game of the board, on a page that has no record to tell it.
    std::function<GameId()> game;
};

/// A surface that fills the window. The stage holds at most one page of each name.
class Page : public Surface {
    Q_OBJECT

public:
    explicit Page(const char* name) { setObjectName(name); }

    /// Tells the page whether it is on top, with no prompt or menu over it. A game stops its clock
    /// otherwise.
    virtual void setInForeground(bool /*inForeground*/) {}
    /// The window lost the focus, or the gamepad was unplugged.
    virtual void interrupt() {}
    /// The page is on top, for the first time or again. What it shows may be out of date.
    virtual void enter() {}
    /// A page with unsaved work asks first, and may never call `leave`.
    virtual void askToLeave(const std::function<void()>& leave) { leave(); }
    /// A stop of the one-switch scan went by.
    virtual void countScanStep() {}
    /// A page for a player who is to meet nothing else: no menu in the scan, and no television.
    virtual bool standsAlone() const { return false; }

    /// Enables a command while this page is on top.
    void offer(const std::string& id, CommandHandler handler);
    /// This page's own way of carrying out a command, or null.
    const CommandHandler* handlerFor(const std::string& id) const;

    const PageSubject& subject() const { return subject_; }
    /// The panel that shows the page's board, or null. A BoardPanel registers itself.
    BoardPanel* boardPanel() const { return boardPanel_; }
    void setBoardPanel(BoardPanel* panel) { boardPanel_ = panel; }

protected:
    void setSubject(PageSubject subject) { subject_ = std::move(subject); }
    /// Lays the page out as a Back button and a title over a scrolling column, which it returns.
    QVBoxLayout* layOutTitled(const QString& title);
    void addBesideTitle(QWidget* control) { heading_->addWidget(control); }

private:
    PageSubject subject_;
    BoardPanel* boardPanel_ = nullptr;
    QHBoxLayout* heading_ = nullptr;
    std::map<std::string, CommandHandler> handlers_;
};

} // namespace flagday::ui
