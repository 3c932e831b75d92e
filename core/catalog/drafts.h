#pragma once

#include "core/base/result.h"
#include "core/catalog/puzzle.h"
#include "core/edit/tools.h"

namespace flagday::catalog {

struct BrushInfo {
    edit::Brush brush;
    /// Stands for the brush on its button.
    Tile tile;
};

/// A rule that a designer turns on or off.
enum class DraftRule : std::uint8_t { OnlyShownFlip };

/// What the editor offers for a game. Its size limits are in GameInfo.
struct DraftKit {
    std::vector<BrushInfo> brushes;
    std::vector<DraftRule> rules;
    Size firstSize;
    /// A share of filled cells that makes a good random board.
    int fillPercent;

    /// A game that has clues also has holes, grades and a solve path.
    bool hasClues() const {
        return std::ranges::count(brushes, edit::Brush::Clue, &BrushInfo::brush) > 0;
    }
};

DraftKit kitOf(GameId game);

/// A draft together with the game that gives its inks their meaning.
struct GameDraft {
    GameId game;
    edit::Draft draft;

    friend bool operator==(const GameDraft&, const GameDraft&) = default;
};

/// Why a draft cannot be played.
enum class DraftFault : std::uint8_t {
    BadSize,
    NoStart,
    NoRed,
    NoMine,
    NoSafeCell,
    StartOnMine,
    NothingToDig
};

/// The blank draft has its start in the middle.
edit::Draft blankDraft(Size size);
edit::Draft draftOf(const Puzzle& puzzle);
Result<Puzzle, DraftFault> puzzleOf(GameId game, const edit::Draft& draft);

enum class DraftView : std::uint8_t {
    /// Every colour, or every mine and number.
    Layout,
    /// What a player sees first: for the Atari preview, and for the brushes Show and Hide.
    Opening,
};

/// Draws any draft, playable or not. The picture's cursor is the start; the editor's own cursor is
/// no part of it.
Picture pictureOf(GameId game, const edit::Draft& draft, DraftView view);

} // namespace flagday::catalog
