#pragma once

#include "core/edit/editor.h"
#include "core/storage/library/drafts.h"
#include "ui/kit/context.h"

namespace flagday::ui {

/// A board in the editor: its history, its one save target, and its draft against a crash.
class Design : public QObject {
    Q_OBJECT

public:
    struct Source {
        storage::KeptDraft work;
        edit::Editor::Saved saved;
    };

    Design(Context& context, Source source);

    const storage::DraftId& id() const { return kept_.id; }
    GameId game() const { return kept_.game; }
    const storage::SaveTarget& target() const { return kept_.target; }
    /// Where Save will put the board, in a phrase.
    QString targetName() const;
    const edit::Editor& editor() const { return editor_; }
    const edit::Draft& draft() const { return editor_.draft(); }
    /// Nothing while the draft cannot be played.
    std::optional<catalog::Puzzle> puzzle() const;
    /// The same, but tells the designer what is missing.
    std::optional<catalog::Puzzle> demandPuzzle() const;

    /// Every use of the editor goes through here, so that none goes unseen or unkept.
    void change(const std::function<void(edit::Editor&)>& use);
    /// Takes up a new title that the save target was given in the library.
    void followRename();

    /// To its save target, or without one to a new board of the library. `then` runs if it was
    /// saved.
    void save(const std::function<void()>& then = {});
    /// Asks for a new save target. The old one is left as it is.
    void saveAs();
    /// Ends the work, and keeps it as a draft.
    void keepAsDraft();
    /// Ends the work, and drops what has changed since it was opened or saved.
    void discard();
    /// It was opened from a kept draft, and has not been saved since.
    bool wasReopened() const { return reopened_.has_value(); }
    bool isAsReopened() const { return reopened_ && reopened_->draft == draft(); }

    /// Records that the designer has seen the layout, which makes every game of it assisted, open
    /// ones too.
    void noteAsSeen();

signals:
    /// What is shown may be different, if only by a stroke in progress.
    void changed();
    /// A step was made or undone.
    void draftChanged();

private:
    bool readyToSave();
    /// What saving now would lose, as a sentence, or nothing.
    QString riskOfSaving() const;
    bool saveToLibrary(std::optional<storage::BoardId> board);
    bool saveToFile(const QString& path);
    void askForFile();
    void setSaveTarget(storage::SaveTarget target);
    void keep();

    Context& context_;
    edit::Editor editor_;
    /// This is the draft as it was last stored.
    storage::KeptDraft kept_;
    std::optional<storage::KeptDraft> reopened_;
    std::optional<catalog::Board> lastNoted_;
};

} // namespace flagday::ui
