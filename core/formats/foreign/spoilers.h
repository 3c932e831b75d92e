#pragma once

#include "core/sweeper/board.h"

#include <QByteArray>

namespace flagday::formats {

/// A board to play in Discord: the mine count, and emoji between the `||` marks that it hides.
/// The clues and what the start opens are left in sight. Nothing if one message cannot hold it.
std::optional<QByteArray> writeSpoilers(const sweeper::Board& board);

} // namespace flagday::formats
