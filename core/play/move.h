#pragma once

#include "core/base/cell.h"

namespace flagday {

enum class MoveKind : std::uint8_t {
    Try,
    Flip,
    Dig,
    Flag,
    Question,
    Unmark,
    Chord,
    // The round plays these itself, whatever the game.
    Undo,
    Redo,
    GiveUp,
    // The pencil, in a puzzle.
    MaybeMine,
    MaybeSafe,
    RubOut,
};

/// What a record holds. Each game accepts the kinds that belong to it.
struct Move {
    MoveKind kind;
    Cell cell;

    friend bool operator==(Move, Move) = default;
};

/// Whether the game plays it. The round itself plays undo, redo and giving up.
constexpr bool isGameMove(MoveKind kind) {
    return kind != MoveKind::Undo && kind != MoveKind::Redo && kind != MoveKind::GiveUp;
}

/// Whether the move's `cell` means anything.
constexpr bool hasCell(MoveKind kind) {
    return isGameMove(kind) && kind != MoveKind::Flip && kind != MoveKind::RubOut;
}

constexpr bool isPencil(MoveKind kind) {
    return kind >= MoveKind::MaybeMine;
}

constexpr bool isUndoOrRedo(Move move) {
    return move.kind == MoveKind::Undo || move.kind == MoveKind::Redo;
}

/// What an action or a move brought about; sounds and announcements follow from it.
enum class Event : std::uint8_t {
    None,
    CursorMoved,
    MarkerStepped,
    Stepped,
    Bumped,
    Flipped,
    Dug,
    Flooded,
    Marked,
    Unmarked,
    Exploded,
    Slipped,
    Won,
    Undone,
    Redone,
    GaveUp,
};

enum class Outcome : std::uint8_t { Open, Won, Lost };

} // namespace flagday
