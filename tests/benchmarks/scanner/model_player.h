#pragma once

#include "core/base/random.h"
#include "core/play/picture.h"
#include "core/sweeper/board.h"

namespace flagday {

enum class Taste : std::uint8_t { Nearest, Any };

/// The next cell of a player who never flags, reasons from one number at a time, and when stuck
/// makes a lucky guess beside the open area.
Cell nextDig(const Picture& picture, const sweeper::Board& board, Taste taste, Random& random);

} // namespace flagday
