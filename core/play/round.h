#pragma once

#include "core/base/result.h"
#include "core/play/clock.h"
#include "core/play/game.h"
#include "core/play/history.h"

#include <memory>

namespace flagday {

/// The first move of a history, counted from 0, that its board and rules do not allow.
struct IllegalMove {
    std::size_t index;
};

/// One playing of one board, for any game: its history, its clock and the assisted mark.
/// A round begins paused, so that no time passes before the board is shown.
class Round {
public:
    explicit Round(std::unique_ptr<Game> game);

    /// Plays a history again, checking every move.
    static Result<Round, IllegalMove> restore(std::unique_ptr<Game> game, const History& history);

    Event play(Move move, Millis now);
    void setPaused(bool paused, Millis now);
    void markAssisted() { history_.assisted = true; }
    void countScanStep() { history_.scanSteps += clock_.running() ? 1 : 0; }

    const Game& game() const { return *game_; }
    Outcome outcome() const { return game_->outcome(); }
    bool paused() const { return paused_; }
    bool ticking() const { return clock_.running(); }
    bool assisted() const { return history_.assisted; }
    int scanSteps() const { return history_.scanSteps; }
    bool canUndo() const { return !standing_.empty(); }
    bool canRedo() const { return !undone_.empty(); }
    const std::vector<TimedMove>& moves() const { return history_.moves; }
    /// The moves that are in force: those not undone.
    const std::vector<Move>& standing() const { return standing_; }
    Millis elapsed(Millis now) const { return clock_.elapsed(now); }
    History history(Millis now) const;

    /// While the clock is stopped by a pause, the picture shows nothing of the board.
    Picture picture(const Hand& hand, Millis now) const;

private:
    Event apply(Move move);
    Event applyToGame(Move move);
    bool inProgress() const;

    std::unique_ptr<Game> game_;
    History history_;
    std::vector<Move> standing_;
    std::vector<Move> undone_;
    Clock clock_;
    bool paused_ = true;
    bool begun_ = false;
};

} // namespace flagday
