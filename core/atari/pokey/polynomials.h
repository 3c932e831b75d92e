#pragma once

#include <cstdint>

namespace flagday::atari {

/// POKEY's shift registers, named by their length in bits. Each steps on every CPU cycle.
enum class Polynomial : std::uint8_t { Four, Five, Nine, Seventeen };

/// The register's low bit, that many steps after it was zero.
bool polynomialBit(Polynomial polynomial, std::int64_t steps);

} // namespace flagday::atari
