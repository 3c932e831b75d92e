#pragma once

#include "core/play/route.h"
#include "core/rwb/rules.h"

#include <span>

namespace flagday::rwb {

/// Where the moves lead. Those that do nothing are left out.
Route routeOf(Board board, std::span<const Move> moves);
Route routeOf(Board board, std::span<const flagday::Move> moves);

} // namespace flagday::rwb
