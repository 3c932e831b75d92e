#pragma once

#include "core/atari/frame.h"
#include "core/atari/gtia/objects.h"

namespace flagday::atari {

/// COLPM0-3, COLPF0-3 and COLBK, in the order of their addresses.
using ColourRegisters = std::array<std::uint8_t, 9>;

/// The part of GTIA that decides each pixel's colour from the playfield, the objects and PRIOR.
struct ColourMixer {
    ColourRegisters colours{};
    std::uint8_t prior = 0;

    /// Paints the colour clocks from `begin` up to `end`, which must lie within the frame.
    /// It may paint some later ones too, so a line is painted from left to right.
    void paint(int begin, int end, const SignalLine& playfield, const ObjectLine& objects,
               Frame::Row row) const;
};

} // namespace flagday::atari
