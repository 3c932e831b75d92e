#pragma once

#include "core/catalog/puzzle.h"
#include "core/web/request.h"

#include <optional>
#include <string>

namespace flagday::web {

/// A board as the words of a request. The readers of our files need Qt, which a page does not have.
/// A page holds both these words and the engine that reads them, so they have no version.
std::string lineOf(const catalog::Board& board);
std::optional<catalog::Board> takeBoard(Request& request);

} // namespace flagday::web
