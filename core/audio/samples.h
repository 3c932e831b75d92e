#pragma once

#include <cstdint>
#include <vector>

namespace flagday::audio {

/// All sound is mono, at this many 16-bit samples a second.
inline constexpr int sampleRate = 48'000;
using Samples = std::vector<std::int16_t>;

} // namespace flagday::audio
