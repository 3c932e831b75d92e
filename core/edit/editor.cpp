#include "core/edit/editor.h"

#include "core/edit/transforms.h"

#include <utility>

namespace flagday::edit {

Editor::Editor(Draft draft, Saved saved) : history_({std::move(draft)}) {
    if (saved == Saved::Yes) {
        markSaved();
    }
}

void Editor::beginStroke(Pen pen, Cell anchor) {
    stroke_.emplace(history_.present(), pen, anchor, clipboard_);
}

void Editor::continueStroke(Cell current) {
    if (stroke_) {
        stroke_->moveTo(current);
    }
}

void Editor::endStroke() {
    if (stroke_) {
        commit(stroke_->result());
    }
}

std::optional<Cell> Editor::anchor() const {
    return stroke_ ? std::optional(stroke_->anchor()) : std::nullopt;
}

void Editor::copy() {
    cancelStroke();
    clipboard_ = cropped(draft(), target()).spots;
}

void Editor::cut() {
    copy();
    erase();
}

void Editor::erase() {
    transform([](Draft piece) {
        std::ranges::fill(piece.spots, Spot{});
        return piece;
    });
}

void Editor::transform(const std::function<Draft(const Draft&)>& change) {
    const std::optional<Area> from = history_.present().selection;
    if (!from || from->size == draft().size()) {
        Draft changed = change(draft());
        const Area all{{}, changed.size()};
        commit({std::move(changed), from ? std::optional(all) : std::nullopt});
        return;
    }
    // A turned piece has other sides, and may have to slide to stay on the board.
    const Draft piece = change(cropped(draft(), *from));
    const Area to = fitted({from->corner, piece.size()}, draft().size());
    commit({overlaid(cleared(draft(), *from), piece, to.corner), to});
}

void Editor::replace(Draft draft) {
    const Canvas& present = history_.present();
    const bool sameSize = draft.size() == present.draft.size();
    commit({std::move(draft), sameSize ? present.selection : std::nullopt});
}

void Editor::setLabel(std::string Draft::*label, std::string text) {
    Canvas canvas = history_.present();
    canvas.draft.*label = std::move(text);
    if (canvas.draft == draft()) {
        return;
    }
    cancelStroke();
    if (std::exchange(typing_, true)) {
        history_.amend(std::move(canvas));
    } else {
        history_.push(std::move(canvas));
    }
}

void Editor::undo() {
    interrupt();
    history_.undo();
}

void Editor::redo() {
    interrupt();
    history_.redo();
}

void Editor::markSaved() {
    saved_ = draft();
    typing_ = false;
}

Area Editor::target() const {
    return history_.present().selection.value_or(Area{{}, draft().size()});
}

void Editor::select(std::optional<Area> selection) {
    commit({draft(), selection});
}

void Editor::commit(Canvas canvas) {
    interrupt();
    if (canvas.draft == draft()) {
        history_.amend(std::move(canvas));
    } else {
        history_.push(std::move(canvas));
    }
}

void Editor::interrupt() {
    cancelStroke();
    typing_ = false;
}

} // namespace flagday::edit
