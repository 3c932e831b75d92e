#pragma once

#include "core/atari/gtia/lanes.h"

namespace flagday::atari {

/// Where each layer is, in the order of their colour registers.
struct LayerLanes {
    Lanes p0{}, p1{}, p2{}, p3{}, pf0{}, pf1{}, pf2{}, pf3{};
};

/// What PRIOR's low six bits decide.
class Priority {
public:
    explicit Priority(std::uint8_t prior);

    /// Adds the objects of an ObjectLine: a missile is its player, or PF3 if PRIOR says so.
    LayerLanes withObjects(LayerLanes layers, Lanes objects) const;
    /// Those of the present layers that no other hides. Their colours are ORed together.
    LayerLanes shown(const LayerLanes& present) const;

private:
    Lanes r0_, r1_, r2_, r3_, fifthPlayer_, multicolour_;
};

} // namespace flagday::atari
