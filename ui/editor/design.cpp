#include "ui/editor/design.h"

#include "core/formats/board_text.h"
#include "core/formats/draft_text.h"
#include "core/formats/labels.h"
#include "ui/kit/file_chooser.h"
#include "ui/wording/verdicts.h"

namespace flagday::ui {

Design::Design(Context& context, Source source)
    : context_(context), game_(source.game), editor_(std::move(source.editor)),
      inLibrary_(source.inLibrary), lastDraft_(editor_.draft()) {}

std::optional<catalog::Puzzle> Design::puzzle() const {
    auto playable = catalog::puzzleOf(game_, draft());
    return playable ? std::optional(*std::move(playable)) : std::nullopt;
}

std::optional<catalog::Puzzle> Design::demandPuzzle() const {
    if (const auto playable = catalog::puzzleOf(game_, draft()); !playable) {
        context_.stage.tell(tr("This board cannot be played yet"),
                            wording::describe(game_, playable.error()));
    }
    return puzzle();
}

void Design::change(const std::function<void(edit::Editor&)>& use) {
    use(editor_);
    if (draft() != lastDraft_) {
        lastDraft_ = draft();
        keep();
        emit draftChanged();
    }
    emit changed();
}

bool Design::saveToLibrary() {
    const auto finished = demandPuzzle();
    if (!finished) {
        return false;
    }
    storage::Library& library = context_.store.library;
    if (!inLibrary_ || !library.replace(*inLibrary_, *finished)) {
        const auto added = library.add(*finished);
        if (!added) {
            context_.stage.tell(tr("The board could not be saved"),
                                tr("The library cannot be written to. Save the board as a file."));
            return false;
        }
        inLibrary_ = added;
    }
    markSaved();
    context_.stage.notify(tr("Saved to your boards."));
    return true;
}

void Design::saveAsFile() {
    if (!demandPuzzle()) {
        return;
    }
    const auto write = [design = QPointer(this)](const QString& path) {
        const auto finished = design ? design->demandPuzzle() : std::nullopt;
        if (finished && saveFile(design->context_, path, formats::writeText(*finished).toUtf8())) {
            design->markSaved();
        }
    };
    chooseFile(context_, {tr("Save the board as a file"),
                          tr("Boards"),
                          {"*.flagday"},
                          formats::safeFileName(draft().title) + ".flagday",
                          write});
}

bool Design::saveAsDraft() {
    return context_.store.drafts.save(game_, formats::writeDraft(game_, draft()));
}

void Design::noteAsSeen() {
    const auto seen = puzzle();
    if (seen && std::exchange(lastNoted_, seen->board) != seen->board) {
        noteLayoutShown(context_, seen->board, storage::Meeting::Revealed);
    }
}

void Design::markSaved() {
    editor_.markSaved();
    noteAsSeen();
    keep();
    emit changed();
}

void Design::keep() {
    if (editor_.isModified()) {
        saveAsDraft();
    } else {
        discard();
    }
}

} // namespace flagday::ui
