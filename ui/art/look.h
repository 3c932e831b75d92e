#pragma once

#include "core/atari/tv.h"

#include <QColor>

namespace flagday::ui {

/// Hues by name, because the same colour code shows another hue on the other kind of television.
enum class Hue : std::uint8_t { Grey, Gold, Red, Pink, Violet, Blue, Sky, Teal, Green, Yellow };

enum class Tiles : std::uint8_t { Atari, ClassicGrey, HighContrast };

/// The player's choices that decide how art is coloured.
struct Look {
    atari::Tv tv = atari::Tv::Pal;
    Tiles tiles = Tiles::Atari;

    bool highContrast() const { return tiles == Tiles::HighContrast; }
    /// Returns a colour of the Atari palette. The luminance runs from 0 to 15.
    QColor colour(Hue hue, int luminance) const;

    friend bool operator==(Look, Look) = default;
};

} // namespace flagday::ui
