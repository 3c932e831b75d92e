#include "ui/editor/design.h"

#include "core/formats/labels.h"
#include "ui/editor/target_file.h"
#include "ui/kit/files/file_chooser.h"
#include "ui/wording/exports.h"
#include "ui/wording/verdicts.h"

#include <QDir>

namespace flagday::ui {

Design::Design(Context& context, Source source)
    : context_(context), editor_(source.work.draft, source.saved), kept_(std::move(source.work)) {
    if (source.saved == edit::Editor::Saved::Yes) {
        kept_.id = storage::Drafts::newId();
    } else {
        reopened_ = kept_;
    }
}

QString Design::targetName() const {
    if (!target().file.isEmpty()) {
        return tr("File: %1").arg(QDir::toNativeSeparators(target().file));
    }
    if (!target().board) {
        return tr("New board: Save adds it to My boards");
    }
    return kept_.targetTitle.empty()
               ? tr("In My boards")
               : tr("In My boards as “%1”").arg(QString::fromStdString(kept_.targetTitle));
}

std::optional<catalog::Puzzle> Design::puzzle() const {
    auto playable = catalog::puzzleOf(game(), draft());
    return playable ? std::optional(*std::move(playable)) : std::nullopt;
}

std::optional<catalog::Puzzle> Design::demandPuzzle() const {
    if (const auto playable = catalog::puzzleOf(game(), draft()); !playable) {
        context_.stage.tell(tr("This board cannot be played yet"),
                            wording::describe(game(), playable.error()));
    }
    return puzzle();
}

void Design::change(const std::function<void(edit::Editor&)>& use) {
    use(editor_);
    if (draft() != kept_.draft) {
        keep();
        emit draftChanged();
    }
    emit changed();
}

void Design::followRename() {
    const auto there =
        target().board ? context_.store.library.board(*target().board) : std::nullopt;
    if (!there || there->puzzle.title == kept_.targetTitle) {
        return;
    }
    const bool retitledHere =
        draft().title != std::exchange(kept_.targetTitle, there->puzzle.title);
    change([&](edit::Editor& editor) {
        const bool wasSaved = !editor.isModified();
        if (!retitledHere) {
            editor.setLabel(&edit::Draft::title, kept_.targetTitle);
        }
        if (wasSaved) {
            editor.markSaved();
        }
    });
}

void Design::save(const std::function<void()>& then) {
    followRename();
    if (!readyToSave()) {
        return;
    }
    const auto write = [this, then] {
        if ((target().file.isEmpty() ? saveToLibrary(target().board) : saveToFile(target().file)) &&
            then) {
            then();
        }
    };
    const QString risk = riskOfSaving();
    if (risk.isEmpty()) {
        write();
        return;
    }
    auto* prompt = new Prompt(tr("Saving here would lose something"), risk);
    prompt->setObjectName("riskySave");
    prompt->addAnswer(tr("Save as…"), [this] { saveAs(); });
    prompt->addAnswer(tr("Save anyway"), write);
    prompt->addCancel();
    context_.stage.ask(prompt);
}

QString Design::riskOfSaving() const {
    const QString digest = digestOfTarget(context_.store.library, target());
    if (digest.isEmpty()) {
        return {};
    }
    if (target().board) {
        // A draft from release 1.1 has no digest, and may be stale if the board was ever replaced.
        const bool stale = kept_.targetDigest.isEmpty()
                               ? !context_.store.library.versionsOf(*target().board).empty()
                               : digest != kept_.targetDigest;
        return stale ? tr("The board in My boards has changed since this draft was begun. If you "
                          "save anyway, it stays among its earlier versions.")
                     : QString();
    }
    const QString name = QFileInfo(target().file).fileName();
    if (digest != kept_.targetDigest) {
        return tr("Something else has written to %1 since this board was opened.").arg(name);
    }
    if (!boardInTargetFile(target().file)) {
        return tr("%1 holds more than this board.").arg(name);
    }
    return wording::describe(formats::lossesOf({{*puzzle()}}, formatOfTarget(target().file)));
}

void Design::saveAs() {
    if (!readyToSave()) {
        return;
    }
    auto* prompt = new Prompt(
        tr("Save as"),
        target()
            ? tr("Where should it be saved from now on? The board that you opened stays as it is.")
            : tr("Where should it be saved from now on?"));
    prompt->setObjectName("saveAs");
    prompt->addAnswer(tr("A file…"), [this] { askForFile(); });
    prompt->addAnswer(tr("A new board in My boards"), [this] { saveToLibrary(std::nullopt); });
    prompt->addCancel();
    context_.stage.ask(prompt);
}

void Design::keepAsDraft() {
    context_.store.drafts.save(kept_, storage::Drafts::State::PutAway);
}

void Design::discard() {
    if (reopened_) {
        context_.store.drafts.save(*reopened_, storage::Drafts::State::PutAway);
    } else {
        context_.store.drafts.discard(id());
    }
}

void Design::noteAsSeen() {
    const auto seen = puzzle();
    if (seen && std::exchange(lastNoted_, seen->board) != seen->board) {
        noteLayoutShown(context_, seen->board, storage::Exposure::Edited);
    }
}

bool Design::readyToSave() {
    const auto playable = catalog::puzzleOf(game(), draft());
    if (!playable) {
        const QString kept =
            editor_.isModified() ? tr("Meanwhile it is kept in My boards as a draft.") : QString();
        context_.stage.tell(tr("This board cannot be played yet"),
                            (wording::describe(game(), playable.error()) + ' ' + kept).trimmed());
    }
    return static_cast<bool>(playable);
}

bool Design::saveToLibrary(std::optional<storage::BoardId> board) {
    storage::Library& library = context_.store.library;
    if (!board || !library.replace(*board, *puzzle())) {
        // A save target that was deleted long ago is gone, and the board needs a new one.
        board = board && library.board(*board) ? std::nullopt : library.addAnother(*puzzle());
    }
    if (!board) {
        context_.stage.tell(tr("The board could not be saved"),
                            tr("The library cannot be written to. Save the board as a file."));
        return false;
    }
    setSaveTarget({.board = board});
    context_.stage.notify(tr("Saved to your boards."));
    return true;
}

bool Design::saveToFile(const QString& path) {
    const formats::Contents contents{{*puzzle()}};
    const auto bytes = formats::write(contents, formatOfTarget(path));
    if (!bytes) {
        context_.stage.tell(tr("The board could not be saved"), wording::describe(bytes.error()));
        return false;
    }
    if (!saveFile(context_, path, *bytes)) {
        return false;
    }
    if (const auto losses = formats::lossesOf(contents, formatOfTarget(path)); !losses.empty()) {
        context_.stage.notify(tr("Saved as %1.").arg(QFileInfo(path).fileName()) + ' ' +
                              wording::describe(losses));
    }
    setSaveTarget({.file = QFileInfo(path).absoluteFilePath()});
    return true;
}

void Design::askForFile() {
    const auto write = [design = QPointer(this)](const QString& path) {
        if (design && design->readyToSave()) {
            design->saveToFile(path);
        }
    };
    chooseFile(context_, {tr("Save the board as a file"),
                          tr("Boards"),
                          {"*.flagday"},
                          formats::safeFileName(draft().title) + ".flagday",
                          write});
}

void Design::setSaveTarget(storage::SaveTarget target) {
    kept_.targetTitle = draft().title;
    kept_.targetDigest = digestOfTarget(context_.store.library, target);
    reopened_.reset();
    kept_.target = std::move(target);
    editor_.markSaved();
    noteAsSeen();
    keep();
    emit changed();
}

void Design::keep() {
    kept_.draft = draft();
    if (!editor_.isModified()) {
        context_.store.drafts.discard(id());
        return;
    }
    context_.store.drafts.save(kept_, storage::Drafts::State::Editing);
}

} // namespace flagday::ui
