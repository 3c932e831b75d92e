#pragma once

#include "core/edit/draft.h"

#include <deque>

namespace flagday::edit {

/// What an undo brings back.
struct Canvas {
    Draft draft;
    /// Within the draft.
    std::optional<Area> selection;
};

/// Enough for 250 steps on the largest board, and for thousands on a usual one.
inline constexpr std::size_t mostUndoBytes = std::size_t{32} << 20U;

/// The canvases before and after the present one. The oldest make way when memory runs short.
class UndoStack {
public:
    explicit UndoStack(Canvas first);

    const Canvas& present() const { return canvases_[present_]; }
    /// Adds a step, and forgets those that were undone.
    void push(Canvas canvas);
    /// Changes the present without adding a step.
    void amend(Canvas canvas);

    bool canUndo() const { return present_ > 0; }
    bool canRedo() const { return present_ + 1 < canvases_.size(); }
    void undo() { present_ -= canUndo() ? 1 : 0; }
    void redo() { present_ += canRedo() ? 1 : 0; }

private:
    std::deque<Canvas> canvases_;
    std::size_t present_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace flagday::edit
