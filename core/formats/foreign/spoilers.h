#pragma once

#include "core/sweeper/board.h"

#include <QByteArray>

namespace flagday::formats {

/// A board to play in a chat: emoji, each between the `||` marks that Discord and Telegram hide.
/// The clues and what the start opens are left in sight.
QByteArray writeSpoilers(const sweeper::Board& board);

} // namespace flagday::formats
