#pragma once

#include "core/base/grid.h"

namespace flagday::rwb {

inline constexpr int minSide = 2;
inline constexpr int maxSide = 32;

enum class Colour : std::uint8_t { Red, Blue };

constexpr Colour opposite(Colour colour) {
    return colour == Colour::Red ? Colour::Blue : Colour::Red;
}

/// Whether a flip reaches the squares that are still hidden.
enum class FlipRule : std::uint8_t { All, Shown };

struct Square {
    Colour colour = Colour::Red;
    bool shown = false;

    friend bool operator==(Square, Square) = default;
};

/// A board at the start or at any later moment. The player's square is blue and shown.
struct Board {
    Grid<Square> squares;
    Cell player;
    FlipRule flip = FlipRule::All;

    friend bool operator==(const Board&, const Board&) = default;
};

inline constexpr Square playersSquare{Colour::Blue, true};

} // namespace flagday::rwb
