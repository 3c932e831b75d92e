#include "ui/editor/design.h"

#include "core/formats/labels.h"
#include "ui/editor/home_file.h"
#include "ui/kit/file_chooser.h"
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

QString Design::homeName() const {
    if (!home().file.isEmpty()) {
        return tr("File: %1").arg(QDir::toNativeSeparators(home().file));
    }
    if (!home().board) {
        return tr("New board: Save adds it to My boards");
    }
    return kept_.homeTitle.empty()
               ? tr("In My boards")
               : tr("In My boards as “%1”").arg(QString::fromStdString(kept_.homeTitle));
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
    const auto there = home().board ? context_.store.library.board(*home().board) : std::nullopt;
    if (!there || there->puzzle.title == kept_.homeTitle) {
        return;
    }
    const bool retitledHere = draft().title != std::exchange(kept_.homeTitle, there->puzzle.title);
    change([&](edit::Editor& editor) {
        const bool wasSaved = !editor.isModified();
        if (!retitledHere) {
            editor.setLabel(&edit::Draft::title, kept_.homeTitle);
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
        if ((home().file.isEmpty() ? saveToLibrary(home().board) : saveToFile(home().file)) &&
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
    const QString digest = digestOfHome(context_.store.library, home());
    if (digest.isEmpty()) {
        return {};
    }
    if (home().board) {
        // A draft from release 1.1 has no digest, and may be stale if the board was ever replaced.
        const bool stale = kept_.homeDigest.isEmpty()
                               ? !context_.store.library.versionsOf(*home().board).empty()
                               : digest != kept_.homeDigest;
        return stale ? tr("The board in My boards has changed since this draft was begun. If you "
                          "save anyway, it stays among its earlier versions.")
                     : QString();
    }
    const QString name = QFileInfo(home().file).fileName();
    if (digest != kept_.homeDigest) {
        return tr("Something else has written to %1 since this board was opened.").arg(name);
    }
    if (!boardInHomeFile(home().file)) {
        return tr("%1 holds more than this board.").arg(name);
    }
    return wording::describe(formats::lossesOf({{*puzzle()}}, formatOfHome(home().file)));
}

void Design::saveAs() {
    if (!readyToSave()) {
        return;
    }
    auto* prompt =
        new Prompt(tr("Save as"), home() ? tr("Save will go there from now on. The board "
                                              "that you opened stays as it is.")
                                         : tr("Save will go there from now on."));
    prompt->setObjectName("saveAs");
    prompt->addAnswer(tr("A file…"), [this] { askForFile(); });
    prompt->addAnswer(tr("A new board in My boards"), [this] { saveToLibrary(std::nullopt); });
    prompt->addCancel();
    context_.stage.ask(prompt);
}

void Design::putAway() {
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
        noteLayoutShown(context_, seen->board, storage::Meeting::Edited);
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
        // A home that was deleted long ago is gone, and the board needs a new one.
        board = board && library.board(*board) ? std::nullopt : library.addAnother(*puzzle());
    }
    if (!board) {
        context_.stage.tell(tr("The board could not be saved"),
                            tr("The library cannot be written to. Save the board as a file."));
        return false;
    }
    settleIn({.board = board});
    context_.stage.notify(tr("Saved to your boards."));
    return true;
}

bool Design::saveToFile(const QString& path) {
    const formats::Contents contents{{*puzzle()}};
    const auto bytes = formats::write(contents, formatOfHome(path));
    if (!bytes) {
        context_.stage.tell(tr("The board could not be saved"), wording::describe(bytes.error()));
        return false;
    }
    if (!saveFile(context_, path, *bytes)) {
        return false;
    }
    if (const auto losses = formats::lossesOf(contents, formatOfHome(path)); !losses.empty()) {
        context_.stage.notify(tr("Saved as %1.").arg(QFileInfo(path).fileName()) + ' ' +
                              wording::describe(losses));
    }
    settleIn({.file = QFileInfo(path).absoluteFilePath()});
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

void Design::settleIn(storage::Home home) {
    kept_.homeTitle = draft().title;
    kept_.homeDigest = digestOfHome(context_.store.library, home);
    reopened_.reset();
    kept_.home = std::move(home);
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
