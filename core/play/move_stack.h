#pragma once

#include "core/play/game.h"

#include <memory>
#include <vector>

namespace flagday {

/// A game with undo and redo. Moves can be noted first and played later, so that those which are
/// taken back in between cost nothing.
class MoveStack {
public:
    explicit MoveStack(std::unique_ptr<Game> game) : game_(std::move(game)) {}

    /// Event::None means that the move is not allowed, and it is then not kept.
    Event play(Move move);

    /// Leaves the game behind until catchUp, unless its undo leaves traces. False if there is
    /// nothing to undo or redo.
    bool note(Move move);
    /// Plays and takes back what it must to show the standing moves, and passes any that the rules
    /// refuse. Returns what the last move that was noted brought about.
    Event catchUp();
    /// Which of the standing moves was the first to be passed.
    std::optional<std::size_t> firstRefused() const;

    void restart();
    void reserve(std::size_t moves) { movesInForce_.reserve(moves); }

    const Game& game() const { return *game_; }
    /// The moves that are in force: those not undone.
    const std::vector<Move>& movesInForce() const { return movesInForce_; }
    /// The moves that lead to this state: those in force, or all of them where undo leaves traces.
    const std::vector<Move>& movesThatMatter() const {
        return game_->undoLeavesTraces() ? all_ : movesInForce_;
    }
    bool canRedo() const { return !undone_.empty(); }
    bool redoIsMinor() const { return canRedo() && game_->isMinor(undone_.back()); }
    /// How many cells the game has had to put back so far.
    std::int64_t cellsTakenBack() const { return cellsTakenBack_; }

private:
    bool push(Move move);
    Event playInGame(Move move);

    std::unique_ptr<Game> game_;
    std::vector<Move> movesInForce_;
    std::vector<Move> undone_;
    std::vector<Move> all_;
    /// For each move that the game was given, whether it allowed it.
    std::vector<bool> allowed_;
    /// How many of those no later move has replaced.
    std::size_t current_ = 0;
    /// What the last move that was noted brought about, if that is known already.
    Event noted_ = Event::None;
    std::int64_t cellsTakenBack_ = 0;
};

} // namespace flagday
