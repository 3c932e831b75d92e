// The part of EditorPage that brings cells in from elsewhere, and asks the solver for clues.

#include "core/catalog/entries/sweeper_drafts.h"
#include "core/formats/native/share_code.h"
#include "ui/editor/board_prompts.h"
#include "ui/editor/commands.h"
#include "ui/editor/editor_page.h"
#include "ui/editor/pen_commands.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/stage/stage.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace flagday::ui {
namespace {

/// On the system's clipboard, it says that cells were copied later than any text.
constexpr const char* cellsMimeType = "application/x-flagday-cells";
/// A share code is sought only so far into a text.
constexpr int longestGreeting = 1 << 14;

/// Returns the piece as a whole board, with the draft's labels wherever it has none of its own.
edit::Draft inPlaceOf(const edit::Draft& draft, edit::Draft piece) {
    for (const auto label : {&edit::Draft::title, &edit::Draft::author, &edit::Draft::note}) {
        piece.*label = (piece.*label).empty() ? draft.*label : piece.*label;
    }
    piece.onlyShownFlip = piece.onlyShownFlip || draft.onlyShownFlip;
    return piece;
}

} // namespace

void EditorPage::offerComposingCommands() {
    offerPenCommands(context_, *this, drawing_, design_.game(), [this] { focusOnBoard(); });
    offer(command::writeNote,
          {[this] { context_.stage.ask(makeNotePrompt(context_.stage, design_)); }});
    offer(command::fromPicture,
          {[this] { askForPicture(context_, design_.game(), bringingIn(false)); }});
    offer(command::fromLetters,
          {[this] { askForLetters(context_, design_.game(), bringingIn(true)); }});
    if (!catalog::kitOf(design_.game()).hasClues()) {
        return;
    }
    offer(command::fewestClues, {[this] {
              context_.stage.ask(
                  makeCluesPrompt(design_, [this](auto grade) { checker_.fewestClues(grade); }));
          }});
    const auto explain = [this] {
        constexpr std::size_t mostSteps = 500;
        const sweeper::Board board = catalog::sweeperLayoutOf(design_.draft());
        auto questions = questionsAlong(*checker_.shownPath(), board, mostSteps);
        questions.empty() ? context_.stage.notify(tr("Logic makes no step on this board."))
                          : context_.navigator.explain(tr("Solve path"), std::move(questions));
    };
    offer(command::proofs,
          {explain, [this] { return checker_.shownPath() != nullptr && checker_.isCurrent(); }});
    connect(&checker_, &DesignChecker::changed, this, &Surface::refreshed);
    offer(command::solvePath, {.run = [this] { checker_.showPath(!checker_.showsPath()); },
                               .checked = [this] { return checker_.showsPath(); }});
}

UseCells EditorPage::bringingIn(bool mayStamp) {
    return [page = QPointer(this), mayStamp](const edit::Draft& piece) {
        if (page) {
            page->bringIn(piece, mayStamp);
        }
    };
}

void EditorPage::bringIn(const edit::Draft& piece, bool mayStamp) {
    const edit::Draft& draft = design_.draft();
    const bool drawnOn = std::ranges::count(draft.spots, edit::Spot{}) < draft.size().area();
    const bool smaller = piece.size() != draft.size() &&
                         edit::fitted({{}, piece.size()}, draft.size()).size == piece.size();
    focusOnBoard();
    if (mayStamp && drawnOn && smaller) {
        design_.change([&](edit::Editor& editor) { editor.setClipboard(piece.spots); });
        drawing_.beginPaste();
        return;
    }
    design_.change([&](edit::Editor& editor) { editor.replace(inPlaceOf(draft, piece)); });
    if (drawnOn) {
        context_.stage.notify(tr("This replaces your drawing. Undo brings it back."));
    }
}

void EditorPage::copyCells(void (edit::Editor::*copyOrCut)()) {
    design_.change(copyOrCut);
    auto* marker = new QMimeData;
    marker->setData(cellsMimeType, {});
    QGuiApplication::clipboard()->setMimeData(marker);
}

void EditorPage::paste() {
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    const QString text = copied == nullptr || copied->hasUrls() ? QString() : copied->text();
    if (design_.editor().canPaste() && copied != nullptr && copied->hasFormat(cellsMimeType)) {
        drawing_.beginPaste();
        focusOnBoard();
    } else if (!text.isEmpty() && !formats::readShareCodes(text.left(longestGreeting))) {
        readPastedGrid(context_, design_.game(), text, bringingIn(true));
    } else {
        // A code or a card hides its mines, and would be spoilt by being shown here.
        context_.commands.find(command::paste)->everywhere.run();
    }
}

} // namespace flagday::ui
