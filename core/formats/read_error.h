#pragma once

#include "core/base/cell.h"
#include "core/base/result.h"
#include "core/catalog/puzzle.h"
#include "core/play/terms.h"

#include <QString>

#include <vector>

namespace flagday::formats {

/// Where in a text something stands, counted from 1. 0 means that there is no such place.
struct Place {
    int line = 0;
    int column = 0;

    friend bool operator==(Place, Place) = default;
};

struct ReadError {
    /// The comments name the facts that come with each code.
    enum class Code : std::uint8_t {
        // Any input.
        CannotOpen,  ///< text: the system's reason
        NoSuchInput, ///< text: what is neither a file nor a board
        Empty,
        FileTooLarge,
        NotUnicode,
        NotABoard,
        NewerVersion,
        LabelTooLong,
        NoteTooLong,
        TooManyBoards,
        Cancelled,
        // Any board.
        BadSize, ///< game
        NoMine,
        NoSafeCell,
        BadStart,
        BadClue, ///< cell
        NothingToDig,
        // Grids.
        NoGrid,
        StrayCharacter, ///< text
        CrowdedField,
        EmptyField,
        RaggedRow, ///< found, expected
        SecondStart,
        NoStart,
        TitleOrRow, ///< text: the character that no row may hold
        SecondBoard,
        SizeMismatch, ///< text: the line; cell: the grid's width and height; found: its mines
        UnclearGrid,  ///< text: the lines in doubt
        UnclearSpaces,
        // Our own formats.
        UnknownKey,  ///< text
        RepeatedKey, ///< text
        BadValue,    ///< text: the key
        ShownMismatch,
        DamagedCode,
        NotARecord,
        BadMove,
        IllegalMove,    ///< found: its number, from 1
        MoveAfterEnd,   ///< found: its number, from 1
        MoveOutOfOrder, ///< found: its number, from 1
        // Other programs' formats.
        Damaged,      ///< text: the format's name
        WrongLength,  ///< text: the format's name; found, expected
        MineOffBoard, ///< found: its number, from 1
        MineTwice,    ///< found: its number, from 1
        MineCount,    ///< found, expected
        SeedOnly,
        OtherPuzzle, ///< text: its name
        Unsupported, ///< text: the format's name
        CluesOnlyLink,
        HexcellsLevel,
        NotAPosition,
        RowCount,     ///< found, expected
        WrongFlags,   ///< text: the position
        PositionOnly, ///< text: the position; found, expected
        // Pictures.
        PictureTooLarge,
        DamagedPicture,
        NoCodeInPicture,
        NoQrReader,
        NotAPicture,
        OtherPicture, ///< text: the format's name
        TooManyScans,
        // Warnings.
        WrongDigit, ///< cell; found: the digit; expected: the mines that it touches
        UnsureEdges,
        OtherRules,
        CodeLeftOut, ///< text: how it begins; found: its number, from 1; expected: how many
        LinkLeftOut, ///< the same, for a link or a game ID
    };

    Code code;
    Place place;
    QString text;
    int found = 0;
    int expected = 0;
    GameId game{};
    Cell cell;
    /// The boards that a bare grid could be, for a person to pick from.
    std::vector<catalog::Puzzle> readings;

    friend bool operator==(const ReadError&, const ReadError&) = default;
};

/// Doubts about what was read all the same.
using Warnings = std::vector<ReadError>;

template <class T> using Read = Result<T, ReadError>;

} // namespace flagday::formats
