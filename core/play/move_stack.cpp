#include "core/play/move_stack.h"

#include <utility>

namespace flagday {

Event MoveStack::play(Move move) {
    if (isUndoOrRedo(move)) {
        return note(move) ? catchUp() : Event::None;
    }
    catchUp();
    const Event event = playInGame(move);
    if (event != Event::None) {
        push(move);
        allowed_.push_back(true);
        ++current_;
    }
    return event;
}

bool MoveStack::note(Move move) {
    const bool possible = push(move);
    if (possible && game_->undoLeavesTraces()) {
        noted_ = catchUp();
    }
    return possible;
}

bool MoveStack::push(Move move) {
    const bool undo = move.kind == MoveKind::Undo;
    std::vector<Move>& from = undo ? movesInForce_ : undone_;
    if (isUndoOrRedo(move) && from.empty()) {
        return false;
    }
    if (game_->undoLeavesTraces()) {
        all_.push_back(move);
    }
    if (!isUndoOrRedo(move)) {
        current_ = std::min(current_, movesInForce_.size());
        movesInForce_.push_back(move);
        undone_.clear();
        noted_ = Event::None;
        return true;
    }
    (undo ? undone_ : movesInForce_).push_back(from.back());
    from.pop_back();
    noted_ = undo ? Event::Undone : Event::Redone;
    return true;
}

Event MoveStack::catchUp() {
    current_ = std::min(current_, movesInForce_.size());
    for (; allowed_.size() > current_; allowed_.pop_back()) {
        cellsTakenBack_ += allowed_.back() ? game_->takeBack() : 0;
    }
    Event event = Event::None;
    for (; current_ < movesInForce_.size(); ++current_) {
        event = playInGame(movesInForce_[current_]);
        allowed_.push_back(event != Event::None);
    }
    return noted_ == Event::None ? event : std::exchange(noted_, Event::None);
}

std::optional<std::size_t> MoveStack::firstRefused() const {
    const auto refused = std::ranges::find(allowed_, false);
    return refused == allowed_.end() ? std::nullopt
                                     : std::optional<std::size_t>(refused - allowed_.begin());
}

void MoveStack::restart() {
    game_->restart();
    *this = MoveStack(std::move(game_));
}

Event MoveStack::playInGame(Move move) {
    if (game_->outcome() != Outcome::Open) {
        return Event::None;
    }
    if (move.kind == MoveKind::GiveUp) {
        game_->giveUp();
        return Event::GaveUp;
    }
    return game_->play(move);
}

} // namespace flagday
