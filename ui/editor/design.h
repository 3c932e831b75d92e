#pragma once

#include "core/catalog/drafts.h"
#include "core/edit/editor.h"
#include "ui/kit/context.h"

namespace flagday::ui {

/// A board in the editor: its history, its copy against a crash, and its saving. It has no widgets.
class Design : public QObject {
    Q_OBJECT

public:
    struct Source {
        GameId game;
        edit::Editor editor;
        std::optional<storage::BoardId> inLibrary;
    };

    Design(Context& context, Source source);

    GameId game() const { return game_; }
    const edit::Editor& editor() const { return editor_; }
    const edit::Draft& draft() const { return editor_.draft(); }
    /// Nothing while the draft cannot be played.
    std::optional<catalog::Puzzle> puzzle() const;
    /// The same, but tells the designer what is missing.
    std::optional<catalog::Puzzle> demandPuzzle() const;

    /// Every use of the editor goes through here, so that none goes unseen or unkept.
    void change(const std::function<void(edit::Editor&)>& use);

    bool saveToLibrary();
    void saveAsFile();
    /// False if the store would not take it.
    bool saveAsDraft();
    void discard() { context_.store.drafts.discard(game_); }

    /// Whoever has seen a board here can set no record on it, nor in a game of it left open.
    void noteAsSeen();

signals:
    /// What is shown may be different, if only by a stroke in progress.
    void changed();
    /// A step was made or undone.
    void draftChanged();

private:
    void markSaved();
    void keep();

    Context& context_;
    GameId game_;
    edit::Editor editor_;
    std::optional<storage::BoardId> inLibrary_;
    edit::Draft lastDraft_;
    std::optional<catalog::Board> lastNoted_;
};

} // namespace flagday::ui
