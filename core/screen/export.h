#pragma once

#include "core/rwb/board.h"
#include "core/sweeper/board.h"

#include <string_view>

namespace flagday::screen {

inline constexpr Size largestRwbExport{32, 32};
inline constexpr Size largestSweeperExport{30, 16};

/// For the title page, in UTF-8.
struct Credits {
    std::string_view title;
    std::string_view author;
};

/// An .xex file that plays the board, which must be no larger than its game's limit above.
std::vector<std::uint8_t> exportGame(const rwb::Board& board, Credits credits);
std::vector<std::uint8_t> exportGame(const sweeper::Board& board, Credits credits);

} // namespace flagday::screen
