#pragma once

#include "core/catalog/record.h"
#include "core/play/clock.h"
#include "core/play/move_stack.h"
#include <span>

namespace flagday::catalog {

/// A record as it stood after any number of its moves.
class Playback {
public:
    explicit Playback(Record record);

    const Record& record() const { return record_; }
    int length() const { return static_cast<int>(record_.history.moves.size()); }
    int played() const { return played_; }
    /// How many moves had been made when the clock stood at `moment`.
    int playedBy(Millis moment) const;
    Millis timeOf(int move) const { return record_.history.moves.at(move).at; }

    /// Returns what the last move that it had to play brought about.
    Event seek(int moves);
    Outcome outcome() const { return stack_.game().outcome(); }
    /// The moves that are in force.
    const std::vector<Move>& movesInForce() const { return stack_.movesInForce(); }
    const std::vector<Move>& movesThatMatter() const { return stack_.movesThatMatter(); }
    Picture picture() const { return stack_.game().picture(inputState_); }
    /// The same, with the cursor and the pressed tiles as the trace has them at a moment.
    Picture pictureAt(Millis moment) const;
    /// The points of the trace up to a moment.
    std::span<const TracePoint> tracedBy(Millis moment) const;
    /// A game that was played without a mouse has none.
    bool hasPath() const { return hasPath_; }

    /// The game so far as a new, assisted one. What was undone is left out, unless it left traces.
    Record branch() const;

private:
    Record record_;
    MoveStack stack_;
    InputState inputState_;
    bool hasPath_;
    int played_ = 0;
};

} // namespace flagday::catalog
