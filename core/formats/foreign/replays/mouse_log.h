#pragma once

#include "core/formats/contents.h"
#include "core/formats/native/bits.h"

namespace flagday::formats {

struct MouseEvent {
    enum class Kind : std::uint8_t {
        Move,
        LeftDown,
        LeftUp,
        RightDown,
        RightUp,
        MiddleDown,
        MiddleUp,
        /// The left button, with Shift: its release chords.
        ShiftDown,
        ToggleQuestionMarks,
        /// A flag that was placed before the recording began.
        EarlyFlag,
    };

    /// From any origin.
    Millis at;
    Kind kind;
    /// In the log's pixels, from the board's top left corner.
    int x;
    int y;
};

/// What all of these formats come to.
struct MouseLog {
    catalog::Board board;
    int cellSide = FinePlace::perCell;
    bool questionMarks = false;
    /// How the file says that the game ended, if it does.
    std::optional<Outcome> outcome;
    std::vector<MouseEvent> events;
};

/// Where a file does not say which habits its program had, those are taken that lead to its end.
Contents playedBack(const MouseLog& log);

/// A count of two bytes, then a column and a row for each cell, counted from `first`.
std::vector<Cell> takeCells(ByteReader& reader, int first);
/// A width and a height, then the mines as such cells.
Read<catalog::Board> takeBoard(ByteReader& reader, int first);

ReadError damagedReplay(const char* format);
Read<catalog::Board> withMineCount(Read<catalog::Board> board, int mines);

// Each is in the file of its name. It gives nothing for bytes that do not begin like its format,
// unless the file is `named` so.
using LogReading = std::optional<Read<MouseLog>>;
LogReading readAvf(QByteArrayView bytes, bool named);
LogReading readEvf(QByteArrayView bytes, bool named);
LogReading readMvf(QByteArrayView bytes, bool named);
LogReading readRmv(QByteArrayView bytes, bool named);

} // namespace flagday::formats
