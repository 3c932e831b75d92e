#pragma once

#include "core/play/move.h"
#include "core/play/terms.h"
#include "core/sweeper/board.h"
#include "core/sweeper/position.h"

namespace flagday::sweeper {

enum class Cover : std::uint8_t { Plain, Flag, Question, Open };

struct State {
    State(Board layout, RuleSet ruleSet);

    Board board;
    RuleSet rules;
    Grid<std::uint8_t> numbers;
    /// A mine that is Open is one that went off.
    Grid<Cover> covers;
    int mines;
    int safeLeft;
    Outcome outcome = Outcome::Open;

    bool dug() const { return safeLeft + mines < covers.size().area(); }

    friend bool operator==(const State&, const State&) = default;
};

/// Plays Dig, Flag, Question, Unmark or Chord. Returns None where the rules refuse the move.
Event apply(State& state, Move move);

Position positionOf(const State& state);

} // namespace flagday::sweeper
