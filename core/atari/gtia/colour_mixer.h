#pragma once

#include "core/atari/frame.h"
#include "core/atari/gtia/objects.h"
#include "core/atari/gtia/priority.h"

namespace flagday::atari {

/// COLPM0-3, COLPF0-3 and COLBK, in the order of their addresses.
using ColourRegisters = std::array<std::uint8_t, 9>;

/// The part of GTIA that decides each pixel's colour from the playfield, the objects and PRIOR.
class ColourMixer {
public:
    const ColourRegisters& colours() const { return colours_; }
    void setColour(std::size_t index, std::uint8_t colour) {
        colours_[index] = colour;
        colourLanes_[index] = allLanes(colour);
    }
    void setPrior(std::uint8_t prior) {
        prior_ = prior;
        priority_ = Priority(prior);
    }

    /// Paints the colour clocks from `begin` up to `end`, which must lie within the frame.
    /// It may paint some later ones too, so a line is painted from left to right.
    void paint(int begin, int end, const SignalLine& playfield, const ObjectLine& objects,
               Frame::Row row) const;

private:
    ColourRegisters colours_{};
    std::uint8_t prior_ = 0;
    /// The same again, spread out once at each write and not for each stretch that is painted.
    std::array<Lanes, 9> colourLanes_{};
    Priority priority_{0};
};

} // namespace flagday::atari
