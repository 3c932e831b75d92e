#pragma once

#include "core/catalog/puzzle.h"
#include "core/formats/read_error.h"

namespace flagday::formats {

/// A game ID of Simon Tatham's Mines, alone or in a web address. Nothing for any other text.
std::optional<Read<catalog::Board>> readTathamId(QStringView text);
/// Masked, as Mines writes it.
QByteArray writeTathamId(const sweeper::Board& board);

/// The board of a saved game, without its moves. Nothing for any other text.
std::optional<Read<catalog::Board>> readTathamSave(QStringView text);

} // namespace flagday::formats
