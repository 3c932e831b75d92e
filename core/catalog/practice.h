#pragma once

#include "core/catalog/record.h"
#include "core/sweeper/review/hindsight.h"
#include "core/sweeper/review/pattern.h"

namespace flagday::catalog {

/// The moment before a mistake, as a record of its own: what was open is its clues, and its moves
/// are the flags that were right. Its last move is the one that should have been made. The
/// hindsight must have a hint.
Record recordOfMistake(const Record& lost, const sweeper::Hindsight& hindsight);

/// A one-move puzzle.
struct Exercise {
    enum class Answer : std::uint8_t {
        /// The move decides nothing, as a pencil mark does not.
        NotYet,
        Right,
        /// It dug only what was safe, but not what is asked for.
        Elsewhere,
        Wrong,
    };

    /// The game to go on with.
    Record record;
    sweeper::Pattern pattern = sweeper::Pattern::OneNumber;
    /// Dig or Flag.
    MoveKind wanted = MoveKind::Dig;
    /// It asks for the cells that would be right.
    sweeper::Question question;
    /// The numbers to look at.
    std::vector<Cell> numbers;
    /// The chance of a mine in each cell.
    Grid<double> odds;

    /// For a move that has been made, with what it brought about and the picture after it.
    Answer judge(Move move, Event event, const Picture& after) const;
};

/// Mirrors or turns the record of a mistake, in another way for each `turn`. Nothing for a record
/// that is none.
std::optional<Exercise> exerciseOf(const Record& mistake, int turn,
                                   const TaskControl& control = {});

} // namespace flagday::catalog
