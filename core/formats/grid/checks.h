#pragma once

#include "core/catalog/puzzle.h"
#include "core/formats/read_error.h"

namespace flagday::formats {

/// Readers call this before they make a grid of the size that a file claims.
std::optional<ReadError> checkSize(GameId game, Size size);

/// The board, if it can be played: it has a mine, a safe cell to dig, and no start or clue but a
/// safe one.
Read<catalog::Board> checked(sweeper::Board board);

} // namespace flagday::formats
