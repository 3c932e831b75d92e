#include "core/edit/undo_stack.h"

namespace flagday::edit {
namespace {

std::size_t bytesOf(const Canvas& canvas) {
    const Draft& draft = canvas.draft;
    return sizeof(Canvas) + draft.size().area() * sizeof(Spot) + draft.title.size() +
           draft.author.size() + draft.note.size();
}

} // namespace

UndoStack::UndoStack(Canvas first) : bytes_(bytesOf(first)) {
    canvases_.push_back(std::move(first));
}

void UndoStack::push(Canvas canvas) {
    while (canRedo()) {
        bytes_ -= bytesOf(canvases_.back());
        canvases_.pop_back();
    }
    bytes_ += bytesOf(canvas);
    canvases_.push_back(std::move(canvas));
    while (bytes_ > mostUndoBytes && canvases_.size() > 1) {
        bytes_ -= bytesOf(canvases_.front());
        canvases_.pop_front();
    }
    present_ = canvases_.size() - 1;
}

void UndoStack::amend(Canvas canvas) {
    bytes_ = bytes_ - bytesOf(present()) + bytesOf(canvas);
    canvases_[present_] = std::move(canvas);
}

} // namespace flagday::edit
