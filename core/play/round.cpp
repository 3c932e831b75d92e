#include "core/play/round.h"

namespace flagday {

Round::Round(std::unique_ptr<Game> game) : game_(std::move(game)), begun_(game_->underWay()) {}

Result<Round, IllegalMove> Round::restore(std::unique_ptr<Game> game, const History& history) {
    Round round(std::move(game));
    Millis previous{};
    for (std::size_t index = 0; index < history.moves.size(); ++index) {
        const auto [at, move] = history.moves[index];
        if (at < previous || at > history.elapsed || round.apply(move) == Event::None) {
            return IllegalMove{index};
        }
        previous = at;
    }
    const bool undid = round.assisted();
    round.history_ = history;
    round.history_.assisted |= undid;
    round.clock_ = Clock(history.elapsed);
    return round;
}

Event Round::play(Move move, Millis now) {
    const Event event = paused_ ? Event::None : apply(move);
    if (event != Event::None) {
        history_.moves.push_back({elapsed(now), move});
        clock_.setRunning(inProgress(), now);
    }
    return event;
}

void Round::setPaused(bool paused, Millis now) {
    paused_ = paused;
    clock_.setRunning(!paused && inProgress(), now);
}

History Round::history(Millis now) const {
    History history = history_;
    history.elapsed = elapsed(now);
    return history;
}

Picture Round::picture(const Hand& hand, Millis now) const {
    Picture picture = game_->picture(hand);
    picture.header.seconds = static_cast<int>(elapsed(now) / std::chrono::seconds(1));
    if (paused_ && inProgress()) {
        std::ranges::fill(picture.tiles, game_->veil());
        picture.cursor = {};
        picture.pointer = Pointer::None;
        picture.header.status = Status::Paused;
    }
    return picture;
}

Event Round::apply(Move move) {
    if (move.kind == MoveKind::Undo) {
        if (!canUndo()) {
            return Event::None;
        }
        undone_.push_back(standing_.back());
        standing_.pop_back();
        // Playing the standing moves again costs little, and saves keeping a board for each.
        game_->restart();
        for (const Move earlier : standing_) {
            applyToGame(earlier);
        }
        markAssisted();
        return Event::Undone;
    }
    if (move.kind == MoveKind::Redo) {
        if (!canRedo()) {
            return Event::None;
        }
        standing_.push_back(undone_.back());
        undone_.pop_back();
        applyToGame(standing_.back());
        return Event::Redone;
    }
    const Event event = applyToGame(move);
    if (event != Event::None) {
        standing_.push_back(move);
        undone_.clear();
        begun_ |= game_->underWay();
    }
    return event;
}

Event Round::applyToGame(Move move) {
    if (outcome() != Outcome::Open) {
        return Event::None;
    }
    if (move.kind == MoveKind::GiveUp) {
        game_->giveUp();
        return Event::GaveUp;
    }
    return game_->play(move);
}

bool Round::inProgress() const {
    return begun_ && outcome() == Outcome::Open;
}

} // namespace flagday
