#pragma once

#include "core/base/result.h"
#include "core/play/clock.h"
#include "core/play/history.h"
#include "core/play/move_stack.h"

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

    /// Plays a history again, checking every move. Once a million cells have been taken back, the
    /// later moves are checked only if they still stand at the end. Where undo leaves traces, no
    /// move can be passed over, and twenty million cells are the limit.
    static Result<Round, IllegalMove> restore(std::unique_ptr<Game> game, const History& history);

    /// The same check, without the round.
    static std::optional<IllegalMove> check(std::unique_ptr<Game> game, const History& history) {
        return Round(std::move(game)).replay(history);
    }

    Event play(Move move, Millis now);
    /// The same, but Undo and Redo go by whole turns, and so may add several moves to the history.
    Event playTurn(Move move, Millis now);
    void setPaused(bool paused, Millis now);
    void markAssisted() { history_.assisted = true; }
    void countHint() {
        markAssisted();
        ++history_.hints;
    }
    void countScanStep() { history_.scanSteps += clock_.running() ? 1 : 0; }

    /// Takes back the steps since the last move.
    void forgiveScanSteps() { history_.scanSteps = stepsAtLastMove_; }

    const Game& game() const { return stack_.game(); }
    Outcome outcome() const { return game().outcome(); }
    bool paused() const { return paused_; }
    bool ticking() const { return clock_.running(); }
    bool assisted() const { return history_.assisted; }
    int scanSteps() const { return history_.scanSteps; }
    int hints() const { return history_.hints; }
    bool canUndo() const { return !movesInForce().empty() && game().hasMoved(); }
    bool canRedo() const { return stack_.canRedo(); }
    const std::vector<TimedMove>& moves() const { return history_.moves; }
    const std::vector<Move>& movesInForce() const { return stack_.movesInForce(); }
    /// What a GameSnapshot needs.
    const std::vector<Move>& movesThatMatter() const { return stack_.movesThatMatter(); }
    Millis elapsed(Millis now) const { return clock_.elapsed(now); }
    History history(Millis now) const;

    /// While the clock is stopped by a pause, the picture shows only the board's shape.
    Picture picture(const InputState& inputState, Millis now) const;

private:
    std::optional<IllegalMove> replay(const History& history);
    bool inProgress() const;
    bool undoIsHelp() const { return game().rules() != RuleSet::Puzzle; }

    MoveStack stack_;
    History history_;
    Clock clock_;
    int stepsAtLastMove_ = 0;
    bool paused_ = true;
    bool begun_ = false;
};

} // namespace flagday
