#include "ui/play/tracer.h"

#include "ui/kit/time.h"

namespace flagday::ui {

void InputTracer::point(FinePlace place, Millis at) {
    pointer_ = place;
    if (wanted_ && !trace_.empty() && at >= trace_.back().at + frameTime) {
        extend(trace_, {at, Input::Move, place});
    }
}

void InputTracer::note(Input input, Cell cell, Millis at) {
    // With no button down, only the mouse has something to let go of.
    if (wanted_ && (input != Input::Relax || pointer_ != FinePlace{-1, -1})) {
        const bool there = pointer_.cell() == cell || input == Input::Relax;
        extend(trace_, {at, input, there ? pointer_ : FinePlace::middleOf(cell)});
    }
}

} // namespace flagday::ui
