#pragma once

#include <cstdint>

namespace flagday::atari {

/// The television standard that a machine was built for.
enum class Tv : std::uint8_t { Pal, Ntsc };

} // namespace flagday::atari
