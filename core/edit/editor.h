#pragma once

#include "core/edit/stroke.h"

#include <functional>

namespace flagday::edit {

/// A draft with its selection, clipboard and history. Each stroke or command that changes the draft
/// is one step to undo, and a command first drops any stroke in progress.
class Editor {
public:
    /// A draft recovered after a crash is not saved.
    enum class Saved : bool { No, Yes };

    explicit Editor(Draft draft, Saved saved = Saved::Yes);

    /// Without the stroke in progress.
    const Draft& draft() const { return history_.present().draft; }
    /// What to show: the draft and selection as they would be if the stroke ended now.
    const Canvas& preview() const { return stroke_ ? stroke_->result() : history_.present(); }

    /// Press, drag and release; or a first pick, any number of cursor moves, and a second pick.
    void beginStroke(Pen pen, Cell anchor);
    void continueStroke(Cell current);
    void endStroke();
    void cancelStroke() { stroke_.reset(); }
    /// Of the stroke in progress.
    std::optional<Cell> anchor() const;

    void selectAll() { select(Area{{}, draft().size()}); }
    void selectNone() { select(std::nullopt); }

    // These act on the selection, or without one on the whole board. They leave the start alone.
    void copy();
    void cut();
    void erase();
    /// Pasting is a stroke of Tool::Paste.
    bool canPaste() const { return clipboard_.size().area() > 0; }
    /// For cells from elsewhere, as if they had been copied.
    void setClipboard(Grid<Spot> spots) { clipboard_ = std::move(spots); }

    /// Applies one of transforms.h to the selection, or without one to the whole board.
    void transform(const std::function<Draft(const Draft&)>& change);
    /// For what concerns the whole draft: its size, its flip rule, or a mended version of it.
    void replace(Draft draft);
    /// A run of these calls, such as one for each letter typed, is a single step.
    void setLabel(std::string Draft::*label, std::string text);

    bool canUndo() const { return history_.canUndo(); }
    bool canRedo() const { return history_.canRedo(); }
    void undo();
    void redo();

    /// Whether the draft differs from the one last saved, however it got there.
    bool isModified() const { return saved_ != draft(); }
    void markSaved();

private:
    Area target() const;
    void select(std::optional<Area> selection);
    void commit(Canvas canvas);
    void interrupt();

    UndoStack history_;
    std::optional<Stroke> stroke_;
    Grid<Spot> clipboard_;
    std::optional<Draft> saved_;
    bool typing_ = false;
};

} // namespace flagday::edit
