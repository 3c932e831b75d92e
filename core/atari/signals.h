#pragma once

#include <array>
#include <cstdint>

namespace flagday::atari {

/// What ANTIC tells GTIA to show for one colour clock.
namespace sig {

constexpr std::uint8_t background = 0;
constexpr std::uint8_t pf0 = 4;
constexpr std::uint8_t pf1 = 5;
constexpr std::uint8_t pf2 = 6;
constexpr std::uint8_t pf3 = 7;
/// Two hi-res pixels, in the low two bits.
constexpr std::uint8_t hiRes = 8;
constexpr std::uint8_t leftLit = 2;
constexpr std::uint8_t rightLit = 1;

} // namespace sig

struct SignalLine {
    /// Besides the background, a line has either colour signals or hi-res ones.
    enum class Kind : std::uint8_t { Blank, Colour, HiRes };

    /// By colour clock, with room for a wide playfield that is scrolled past the edge.
    std::array<std::uint8_t, 256> at{};
    Kind kind = Kind::Blank;
};

inline constexpr SignalLine blankLine;

/// The four players and the missiles as ANTIC fetched them for a line.
struct ObjectData {
    bool hasMissiles = false;
    bool hasPlayers = false;
    int missiles = 0;
    std::array<int, 4> players{};
};

} // namespace flagday::atari
