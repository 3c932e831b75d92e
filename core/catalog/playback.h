#pragma once

#include "core/catalog/record.h"
#include "core/play/clock.h"
#include "core/play/move_stack.h"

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
    Picture picture() const { return stack_.game().picture(hand_); }

private:
    Record record_;
    MoveStack stack_;
    Hand hand_;
    int played_ = 0;
};

} // namespace flagday::catalog
