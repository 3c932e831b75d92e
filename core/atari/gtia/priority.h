#pragma once

#include <cstdint>

namespace flagday::atari {

/// A set of layers. Each bit's number is that of the layer's colour register.
using LayerSet = unsigned;

namespace layer {
constexpr LayerSet p0 = 0x01;
constexpr LayerSet p1 = 0x02;
constexpr LayerSet p2 = 0x04;
constexpr LayerSet p3 = 0x08;
constexpr LayerSet pf0 = 0x10;
constexpr LayerSet pf1 = 0x20;
constexpr LayerSet pf2 = 0x40;
constexpr LayerSet pf3 = 0x80;
constexpr LayerSet players = p0 | p1 | p2 | p3;
} // namespace layer

/// The layers of the objects in an ObjectLine: a missile is its player, or PF3 if PRIOR says so.
LayerSet objectLayers(std::uint8_t objects, std::uint8_t prior);

/// Those of the present layers that no other hides. Their colours are ORed together.
LayerSet shownLayers(LayerSet present, std::uint8_t prior);

} // namespace flagday::atari
