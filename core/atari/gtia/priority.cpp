#include "core/atari/gtia/priority.h"

#include <array>

namespace flagday::atari {
namespace {

constexpr std::uint8_t priorFifthPlayer = 0x10;
constexpr std::uint8_t priorMulticolour = 0x20;

LayerSet applyPriority(LayerSet present, std::uint8_t prior) {
    using namespace layer;
    const auto has = [&](LayerSet layers) { return (present & layers) != 0; };
    const auto when = [](bool condition, LayerSet layers) { return condition ? layers : 0; };
    const bool r0 = (prior & 1) != 0;
    const bool r1 = (prior & 2) != 0;
    const bool r2 = (prior & 4) != 0;
    const bool r3 = (prior & 8) != 0;
    const bool p01 = has(p0 | p1);
    const bool p23 = has(p2 | p3);
    const bool pf01 = has(pf0 | pf1);
    const bool pf23 = has(pf2 | pf3);

    const LayerSet hidden =
        when((pf01 && (r2 || r3)) || (pf23 && r2), p0 | p1) |
        when(p01 || (pf23 && (r1 || r2)) || (pf01 && !r0), p2 | p3) |
        when((p23 && r0) || (p01 && (r0 || r1)), pf0 | pf1) |
        when((p23 && (r0 || r3)) || (p01 && !r2), pf2 | pf3) |
        when((prior & priorMulticolour) == 0, when(has(p0), p1) | when(has(p2), p3));
    const LayerSet shown = present & ~hidden;
    return shown & ~when((shown & pf3) != 0, pf0 | pf1 | pf2);
}

/// By PRIOR's low six bits, and then by the layers present.
using PriorityTable = std::array<std::array<std::uint8_t, 256>, 64>;

PriorityTable makePriorityTable() {
    PriorityTable table{};
    for (std::size_t prior = 0; prior < table.size(); ++prior) {
        for (LayerSet present = 0; present < table[prior].size(); ++present) {
            table[prior][present] = applyPriority(present, prior);
        }
    }
    return table;
}

} // namespace

LayerSet objectLayers(std::uint8_t objects, std::uint8_t prior) {
    const LayerSet missiles = objects >> 4;
    const bool fifthPlayer = (prior & priorFifthPlayer) != 0 && missiles != 0;
    return (objects & layer::players) | (fifthPlayer ? layer::pf3 : missiles);
}

LayerSet shownLayers(LayerSet present, std::uint8_t prior) {
    static const PriorityTable table = makePriorityTable();
    return table[prior % table.size()][present];
}

} // namespace flagday::atari
