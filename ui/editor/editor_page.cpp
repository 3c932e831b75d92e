#include "ui/editor/editor_page.h"

#include "ui/editor/board_prompts.h"
#include "ui/editor/commands.h"
#include "ui/editor/name_bar.h"
#include "ui/editor/open_editor.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/wording/games.h"
#include "ui/wording/verdicts.h"

#include <QScrollArea>
#include <QScrollBar>

#include <QLineEdit>

namespace flagday::ui {

EditorPage::EditorPage(Context& context, Design::Source source)
    : Page(name), context_(context), design_(context, std::move(source)),
      board_(new EditorBoard(context, *this, design_, drawing_, checker_)),
      names_(new NameBar(context, design_)), tools_(new ToolPanel(context, design_, drawing_)),
      verdict_(new VerdictCard(context, checker_, design_.game())),
      targetLabel_(styled(new ElidedLabel, "quiet")), hints_(makeParagraph({}, TextStyle::Quiet)),
      place_(makeLabel({}, TextStyle::Quiet)) {
    layOut();
    offerEditCommands();
    offerBoardCommands();
    offerComposingCommands();
    focusOnBoard();

    connect(tools_, &ToolPanel::penChosen, this, &EditorPage::focusOnBoard);
    connect(tools_, &ToolPanel::playersViewToggled, board_, &EditorBoard::setPlayersView);
    connect(&design_, &Design::changed, this, &EditorPage::showStatus);
    connect(&design_, &Design::changed, this, &Surface::refreshed);
    connect(&drawing_, &DrawingInput::changed, this, &EditorPage::showStatus);
    connect(&context.stage, &Stage::deviceChanged, this, &EditorPage::showStatus);
    connect(&checker_, &DesignChecker::changed, this, &EditorPage::followChecker);
    connect(&checker_, &DesignChecker::foundNothing, this, [this](catalog::NoProposal reason) {
        context_.stage.notify(wording::describe(reason));
    });
    showStatus();
}

void EditorPage::handle(const Action& action) {
    const auto* act = std::get_if<Act>(&action);
    const auto* step = std::get_if<Step>(&action);
    if (act != nullptr && act->cell) {
        focusOnBoard();
    }
    if (const auto* point = std::get_if<PointAt>(&action)) {
        drawing_.pointAt(point->cell);
    } else if (std::holds_alternative<Back>(action)) {
        goBack();
    } else if (act != nullptr && onBoard()) {
        drawing_.act(*act);
    } else if (step == nullptr || !onBoard() || !drawing_.step(step->direction)) {
        Page::handle(action);
    }
}

void EditorPage::enter() {
    design_.followRename();
    design_.noteAsSeen();
}

void EditorPage::setInForeground(bool inForeground) {
    if (!inForeground) {
        drawing_.letGo();
    }
}

void EditorPage::askToLeave(const std::function<void()>& leave) {
    if (design_.isAsReopened()) {
        design_.keepAsDraft();
        leave();
    } else if (design_.editor().isModified()) {
        context_.stage.ask(makeUnsavedPrompt(context_.stage, design_, leave));
    } else {
        leave();
    }
}

void EditorPage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void EditorPage::layOut() {
    connect(names_, &NameBar::typingDone, this, &EditorPage::focusOnBoard);
    targetLabel_->setObjectName("designHome");
    targetLabel_->setAlignment(Qt::AlignCenter);
    targetLabel_->setElideMode(Qt::ElideMiddle);
    targetLabel_->allowTwoLines();
    place_->setMinimumWidth(ems(9));
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    status_->setLayout(makeRow({hints_, place_}));
    static_cast<QHBoxLayout*>(status_->layout())->setStretch(0, 1);

    auto* aside = new QWidget;
    aside->setLayout(aside_);
    asideArea_ = scrolling(aside);
    asideArea_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* side = new QWidget;
    side->setLayout(side_);
    side_->addWidget(tools_, 1);
    shelves_ = scrolling(side);
    shelves_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    middle_->addWidget(board_, 1);
    auto* bench = new QHBoxLayout;
    bench->setSpacing(ems(.4));
    bench->addWidget(shelves_);
    bench->addLayout(middle_, 1);
    bench->addWidget(asideArea_);
    QVBoxLayout* column = makeColumn({}, .35);
    column->setContentsMargins(ems(.5), ems(.45), ems(.5), ems(.3));
    column->addLayout(bench, 1);
    setLayout(column);
    arrange();
}

/// In a low page the board keeps all the height, and the rest scrolls beside it.
void EditorPage::arrange() {
    const bool low = isCompact();
    auto* column = static_cast<QVBoxLayout*>(layout());
    const bool twoColumns = low && context_.preferences.dwelling() && width() >= ems(44);
    if (const std::pair wanted(low, twoColumns); std::exchange(arranged_, wanted) != wanted) {
        QVBoxLayout* beside = twoColumns ? aside_ : side_;
        (low ? beside : column)->insertWidget(0, names_);
        low ? beside->insertWidget(1, targetLabel_) : middle_->insertWidget(0, targetLabel_);
        low ? beside->insertWidget(2, verdict_) : middle_->addWidget(verdict_);
        (low ? beside : column)->addWidget(status_);
    }
    asideArea_->setHidden(!twoColumns);
    asideArea_->setFixedWidth(ems(16));
    shelves_->setFixedWidth(
        std::max(ems(low && !twoColumns ? 15.5 : 13), tools_->minimumSizeHint().width()) +
        shelves_->verticalScrollBar()->sizeHint().width());
    const int verdictHeight = verdict_->steadyHeight(width() - shelves_->width() - ems(1.5));
    verdict_->setMinimumHeight(low ? 0 : verdictHeight);
    verdict_->setMaximumHeight(low ? QWIDGETSIZE_MAX : verdictHeight);
    status_->setMinimumHeight(!low && width() < ems(64) ? ems(2) : 0);
}

void EditorPage::offerEditCommands() {
    const auto applying = [this](void (edit::Editor::*use)()) {
        return [this, use] { design_.change(use); };
    };
    const edit::Editor& editor = design_.editor();
    offer(command::undo, {applying(&edit::Editor::undo), [&editor] { return editor.canUndo(); }});
    offer(command::redo, {applying(&edit::Editor::redo), [&editor] { return editor.canRedo(); }});
    offer(command::cutCells, {[this] { copyCells(&edit::Editor::cut); }});
    offer(command::copyCells, {[this] { copyCells(&edit::Editor::copy); }});
    offer(command::paste, {[this] { paste(); }});
    offer(command::eraseCells, {applying(&edit::Editor::erase)});
    offer(command::selectCells, {[this, &editor] {
              design_.change(editor.preview().selection ? &edit::Editor::selectNone
                                                        : &edit::Editor::selectAll);
          }});
    offer(command::toolsOrBoard,
          {[this] { focusOn(onBoard() ? firstControl(tools_) : &board_->view()); }});
}

void EditorPage::offerBoardCommands() {
    // These act on what is in sight, so a proposal that is on show is taken first.
    const auto offerForDraft = [this](const char* id, const std::function<void()>& run) {
        offer(id, {[this, run] {
                  checker_.proposal() ? checker_.accept() : checker_.dropProposal();
                  run();
              }});
    };
    offerForDraft(command::saveDesign, [this] { design_.save(); });
    offerForDraft(command::saveDesignAs, [this] { design_.saveAs(); });
    offer(command::newGame, {.run = [this] { designBlank(context_, design_.game()); },
                             .text = [] { return tr("&New board"); }});
    offerForDraft(command::testPlay, [this] {
        if (const auto puzzle = design_.demandPuzzle()) {
            design_.noteAsSeen();
            context_.navigator.play(*puzzle, Origin::TestPlay);
        }
    });
    offerForDraft(command::playOnAtari, [this] {
        if (const auto puzzle = design_.demandPuzzle()) {
            context_.navigator.tryOnAtari(*puzzle);
        }
    });
    const auto puzzle = [this] {
        checker_.dropProposal();
        design_.noteAsSeen();
        return design_.puzzle();
    };
    setSubject({.puzzle = puzzle, .game = [this] { return design_.game(); }});
}

/// Backs out of one thing at a time.
void EditorPage::goBack() {
    if (drawing_.drawing()) {
        design_.change(&edit::Editor::cancelStroke);
    } else if (proposing_) {
        checker_.dropProposal();
    } else if (!onBoard()) {
        focusOnBoard();
    } else if (design_.editor().preview().selection) {
        design_.change(&edit::Editor::selectNone);
    } else {
        emit closeRequested();
    }
}

void EditorPage::followChecker() {
    const bool wasProposing =
        std::exchange(proposing_, checker_.proposal() || checker_.search().running());
    const bool typing = qobject_cast<QLineEdit*>(focusWidget()) != nullptr;
    if (!typing && checker_.proposal()) {
        focusOn(verdict_->acceptButton());
    } else if (!typing && (wasProposing || proposing_)) {
        focusOnBoard();
    }
    showStatus();
    emit refreshed();
}

void EditorPage::showStatus() {
    const QString title = QString::fromStdString(design_.draft().title);
    const QString unsaved = design_.editor().isModified() ? tr("Not saved") : QString();
    setWindowTitle(
        wording::joined({title.isEmpty() ? wording::wordsOf(design_.game()).name() : title,
                         tr("Editor"), unsaved}));
    const Cell cursor = drawing_.cursor();
    targetLabel_->setFullText(wording::joined({design_.targetName(), unsaved}));
    place_->setText(tr("Column %1, row %2").arg(cursor.x + 1).arg(cursor.y + 1));
    hints_->setText(wording::joined(hints()));
}

QStringList EditorPage::hints() const {
    if (drawing_.awaitsPick()) {
        return {tr("Now pick the tile where it should end")};
    }
    if (const auto* path = checker_.shownPath();
        path != nullptr && path->solveSteps[drawing_.cursor()]) {
        return {wording::describe(*path->solveSteps[drawing_.cursor()])};
    }
    const auto key = [this](const char* id) { return context_.commands.keyName(id); };
    switch (context_.stage.device()) {
    case Device::Mouse: return {tr("Drag to draw"), tr("The right button does the opposite")};
    case Device::Keyboard:
        return {tr("%1 draws").arg(key(command::useKey)),
                tr("%1 for the tools").arg(key(command::toolsOrBoard)),
                tr("Hold %1 to drag").arg(key(command::holdKey)),
                tr("%1 does the opposite").arg(key(command::markKey))};
    case Device::Gamepad:
        return {tr("Press to draw, or hold and push"), tr("Push past the edge for the tools")};
    case Device::Switch: return {tr("Choose the board, then a row, then a tile")};
    case Device::Dwell: return {tr("Rest the pointer on a tile")};
    }
    return {};
}

} // namespace flagday::ui
