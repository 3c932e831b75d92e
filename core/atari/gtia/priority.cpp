#include "core/atari/gtia/priority.h"

namespace flagday::atari {

Priority::Priority(std::uint8_t prior) {
    const Lanes bits = allLanes(prior);
    r0_ = hasBits(bits, 0x01);
    r1_ = hasBits(bits, 0x02);
    r2_ = hasBits(bits, 0x04);
    r3_ = hasBits(bits, 0x08);
    fifthPlayer_ = hasBits(bits, 0x10);
    multicolour_ = hasBits(bits, 0x20);
}

LayerLanes Priority::withObjects(LayerLanes layers, Lanes objects) const {
    const Lanes missiles = objects >> 4 & 0x0F;
    const Lanes players = objects | (missiles & ~fifthPlayer_);
    layers.p0 |= hasBits(players, 1);
    layers.p1 |= hasBits(players, 2);
    layers.p2 |= hasBits(players, 4);
    layers.p3 |= hasBits(players, 8);
    layers.pf3 |= fifthPlayer_ & (missiles != 0);
    return layers;
}

LayerLanes Priority::shown(const LayerLanes& present) const {
    const auto& [p0, p1, p2, p3, pf0, pf1, pf2, pf3] = present;
    const Lanes p01 = p0 | p1;
    const Lanes p23 = p2 | p3;
    const Lanes pf01 = pf0 | pf1;
    const Lanes pf23 = pf2 | pf3;

    const Lanes hidesP01 = (pf01 & (r2_ | r3_)) | (pf23 & r2_);
    const Lanes hidesP23 = p01 | (pf23 & (r1_ | r2_)) | (pf01 & ~r0_);
    const Lanes hidesPf23 = (p23 & (r0_ | r3_)) | (p01 & ~r2_);
    const Lanes showsPf3 = pf3 & ~hidesPf23;
    const Lanes hidesPf01 = (p23 & r0_) | (p01 & (r0_ | r1_)) | showsPf3;
    return {p0 & ~hidesP01,
            p1 & ~(hidesP01 | (p0 & ~multicolour_)),
            p2 & ~hidesP23,
            p3 & ~(hidesP23 | (p2 & ~multicolour_)),
            pf0 & ~hidesPf01,
            pf1 & ~hidesPf01,
            pf2 & ~(hidesPf23 | showsPf3),
            showsPf3};
}

} // namespace flagday::atari
