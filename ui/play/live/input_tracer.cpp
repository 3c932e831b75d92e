#include "ui/play/live/input_tracer.h"

#include "ui/kit/time.h"

namespace flagday::ui {

void InputTracer::point(FinePlace place, Millis at) {
    pointer_ = place;
    if (wanted_ && !trace_.empty() && at >= trace_.back().at + frameTime) {
        extend(trace_, {at, Input::Move, place});
    }
}

void InputTracer::note(Input input, Cell cell, Millis at) {
    if (wanted_) {
        const bool there = pointer_.cell() == cell || input == Input::Relax;
        extend(trace_, {at, input, there ? pointer_ : FinePlace::middleOf(cell)});
    }
}

} // namespace flagday::ui
