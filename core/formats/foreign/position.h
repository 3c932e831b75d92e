#pragma once

#include "core/catalog/puzzle.h"
#include "core/formats/read_error.h"
#include "core/sweeper/position.h"

namespace flagday::formats {

/// JSMinesweeper's `.mine`. A flag is a hidden cell like any other.
Read<sweeper::Position> readPosition(const QByteArray& bytes);

struct FlaggedPosition {
    sweeper::Position position;
    std::vector<Cell> flags;
};

/// The position that an error refused as a board, if it is one.
std::optional<FlaggedPosition> positionIn(const ReadError& error);

/// The board of a position that marks every mine. Nothing for a text that is no position.
std::optional<Read<catalog::Board>> readPositionAsBoard(QStringView text);

} // namespace flagday::formats
