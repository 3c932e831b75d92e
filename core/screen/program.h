#pragma once

#include "core/play/terms.h"

#include <span>

namespace flagday::screen {

/// A game's assembled 6502 program, as an .xex file. With no board in it, it is the preview's.
std::span<const std::uint8_t> programOf(GameId game);

} // namespace flagday::screen
