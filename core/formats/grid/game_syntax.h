#pragma once

#include "core/catalog/puzzle.h"
#include "core/formats/native/bits.h"
#include "core/formats/native/header_fields.h"

namespace flagday::formats {

/// How each game's boards are typed and packed. The overloads are reached by visiting a board.

inline constexpr QChar holeSymbol = u'_';

/// The flags byte of a share code.
enum CodeFlag : std::uint8_t {
    IsSweeper = 1,
    HasStart = 2,
    FlipsShown = 4,
    HasShownSquares = 8,
    HasHolesOrClues = 16
};

/// What a share code holds of a board besides its size and start.
struct PackedBoard {
    int flags = 0;
    QByteArray bitmaps;
};

/// What board text holds of a board besides its game, labels and grid.
struct TextExtras {
    QString keyLines;
    /// The cells that begin shown need a grid of their own.
    bool listsShown = false;
};

/// A digit of a typed grid that disagrees with the mines around it.
struct WrongDigit {
    Cell cell;
    int mines = 0;
};

/// The ways to a board of one game, from what does not have its type yet.
struct GameSyntax {
    /// What a typed grid may hold, in upper case and as spellingAt gives it. We write the first
    /// two.
    QStringView symbols;
    /// A spreadsheet's empty field is a cell, and not only a margin.
    bool emptyIsCell;
    Read<catalog::Board> (*fromSymbols)(const Grid<QChar>& symbols, std::optional<Cell> start);
    std::vector<WrongDigit> (*wrongDigits)(const Grid<QChar>& symbols);
    Read<catalog::Board> (*unpack)(int flags, Size size, std::optional<Cell> start,
                                   ByteReader& bitmaps);
};

GameSyntax rwbSyntax();
Grid<QChar> symbolsOf(const rwb::Board& board);
PackedBoard packed(const rwb::Board& board);
TextExtras textExtrasOf(const rwb::Board& board);
void applyKeys(Keys& keys, rwb::Board& board);
/// 1 for the cells that the board itself lists as shown.
Grid<std::uint8_t> shownCellsOf(const rwb::Board& board);
Read<catalog::Board> withShown(const Grid<std::uint8_t>& shown, rwb::Board board);
/// The first version of board text and codes that can hold it.
inline int versionFor(const rwb::Board& /*board*/) {
    return 1;
}

GameSyntax sweeperSyntax();
Grid<QChar> symbolsOf(const sweeper::Board& board);
PackedBoard packed(const sweeper::Board& board);
TextExtras textExtrasOf(const sweeper::Board& board);
void applyKeys(Keys& keys, sweeper::Board& board);
Grid<std::uint8_t> shownCellsOf(const sweeper::Board& board);
Read<catalog::Board> withShown(const Grid<std::uint8_t>& shown, sweeper::Board board);
inline int versionFor(const sweeper::Board& board) {
    return board.isPlain() ? 1 : 2;
}

inline GameSyntax syntaxOf(GameId game) {
    switch (game) {
    case GameId::Rwb: return rwbSyntax();
    case GameId::Sweeper: return sweeperSyntax();
    }
    return {};
}

/// The values of the key `flip`, in the order of rwb::FlipRule.
QStringList flipNames();

} // namespace flagday::formats
