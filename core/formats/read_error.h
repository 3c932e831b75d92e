#pragma once

#include "core/base/result.h"
#include "core/play/terms.h"

#include <QString>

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
        TooManyBoards,
        // Any board.
        BadSize, ///< game
        NoMine,
        NoSafeCell,
        BadStart,
        // Grids.
        NoGrid,
        StrayCharacter, ///< text
        CrowdedField,
        EmptyField,
        RaggedRow, ///< found, expected
        SecondStart,
        NoStart,
        TitleOrRow, ///< text: the character that no row may hold
        // Our own formats.
        UnknownKey,  ///< text
        RepeatedKey, ///< text
        BadValue,    ///< text: the key
        ShownMismatch,
        DamagedCode,
        NotARecord,
        BadMove,
        IllegalMove, ///< found: its number, from 1
        // Other programs' formats.
        Damaged,      ///< text: the format's name
        WrongLength,  ///< text: the format's name; found, expected
        MineOffBoard, ///< found: its number, from 1
        MineTwice,    ///< found: its number, from 1
        MineCount,    ///< found, expected
        SeedOnly,
        OtherPuzzle, ///< text: its name
        Unsupported, ///< text: the format's name
        NotAPosition,
        RowCount, ///< found, expected
        WrongFlags,
        PositionOnly, ///< found, expected
        // Pictures.
        PictureTooLarge,
        DamagedPicture,
        NoCodeInPicture,
    };

    Code code;
    Place place;
    QString text;
    int found = 0;
    int expected = 0;
    GameId game{};
};

template <class T> using Read = Result<T, ReadError>;

} // namespace flagday::formats
