#pragma once

#include "core/play/move.h"
#include "core/play/terms.h"
#include "core/sweeper/board.h"
#include "core/sweeper/position.h"

namespace flagday::sweeper {

enum class Cover : std::uint8_t { Plain, Flag, Question, Open };

constexpr bool isDiggable(Cover cover) {
    return cover == Cover::Plain || cover == Cover::Question;
}

struct State {
    State(Board layout, RuleSet ruleSet);

    Board board;
    RuleSet rules;
    Grid<std::uint8_t> numbers;
    /// A mine that is Open is one that went off. A hole is Open too, as there is nothing to dig.
    Grid<Cover> covers;
    int mines;
    int safeLeft;
    /// Before the first move, with the clues open.
    int safeAtFirst;
    Outcome outcome = Outcome::Open;

    bool dug() const { return safeLeft < safeAtFirst; }
    bool isHole(Cell cell) const { return board.ground[cell] == Ground::Hole; }
    /// The start while it is marked. Clues let play begin elsewhere, so beside them it stays.
    std::optional<Cell> markedStart() const;

    friend bool operator==(const State&, const State&) = default;
};

/// Plays Dig, Flag, Question, Unmark or Chord. Returns None where the rules refuse the move.
Event apply(State& state, Move move);

struct Change {
    Cell cell;
    Cover before;
};
using Trail = std::vector<Change>;

/// Also adds each cover that the move changes to the trail.
Event apply(State& state, Move move, Trail& trail);
/// Reverses changes until the trail is `length` long, and opens the game again.
void takeBack(State& state, Trail& trail, std::size_t length);

/// With the clues open, and the start dug if there is one.
State openedState(const Board& board);

Position positionOf(const State& state);

} // namespace flagday::sweeper
