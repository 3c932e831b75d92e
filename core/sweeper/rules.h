#pragma once

#include "core/play/move.h"
#include "core/play/terms.h"
#include "core/sweeper/board.h"
#include "core/sweeper/position.h"

#include <span>

namespace flagday::sweeper {

/// Slipped is the flag that a mine gets for good when it is dug in a puzzle.
enum class Cover : std::uint8_t { Plain, Flag, Question, Open, MaybeMine, MaybeSafe, Slipped };

constexpr bool isFlag(Cover cover) {
    return cover == Cover::Flag || cover == Cover::Slipped;
}

constexpr bool isPencilled(Cover cover) {
    return cover == Cover::MaybeMine || cover == Cover::MaybeSafe;
}

constexpr bool isDiggable(Cover cover) {
    return cover != Cover::Open && !isFlag(cover);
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
    int slips = 0;
    /// Every cell with a pencil mark, and perhaps others, so that rubbing out need not search.
    std::vector<Cell> pencilled;

    bool dug() const { return safeLeft < safeAtFirst; }
    bool isHole(Cell cell) const { return board.ground[cell] == Ground::Hole; }
    /// The start while it is marked. It stays until it is dug where there are clues, which let play
    /// begin elsewhere, and in a puzzle, which may have no other way in.
    std::optional<Cell> markedStart() const;

    friend bool operator==(const State&, const State&) = default;
};

/// Plays a dig, a chord or a mark. Returns None where the rules refuse the move.
Event apply(State& state, Move move);

struct Change {
    Cell cell;
    Cover before;
};
using Trail = std::vector<Change>;

/// Also adds each cover that the move changes to the trail, but not those of a slip.
Event apply(State& state, Move move, Trail& trail);
/// Reverses changes until the trail is `length` long, and opens the game again.
void takeBack(State& state, Trail& trail, std::size_t length);

/// With the clues open, and the start dug if there is one.
State openedState(const Board& board);

/// The state that moves lead to, with any undos and redos among them.
State stateAfter(const Board& board, RuleSet rules, std::span<const Move> moves);

Position positionOf(const State& state);
/// The same with the player's flags. It asks for no cell.
Question questionOf(const State& state);

} // namespace flagday::sweeper
