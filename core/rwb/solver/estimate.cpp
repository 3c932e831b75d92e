#include "core/rwb/solver/estimate.h"

#include "core/base/random.h"

namespace flagday::rwb {

Estimator::Estimator(Size size) : units_(size) {
    Random keys(0);
    for (const Cell cell : CellsOf(size)) {
        const int square = size.indexOf(cell);
        Facts facts{.ownPotential = potentialAt(units_.of(square), square),
                    .wrongKey = keys.next(),
                    .playerKeys = {keys.next(), keys.next()}};
        std::ranges::transform(allDirections, facts.neighbours.begin(), [&](Direction direction) {
            const Cell next = moved(cell, direction);
            return static_cast<std::uint16_t>(size.contains(next) ? size.indexOf(next)
                                                                  : size.area());
        });
        squares_.push_back(facts);
    }
}

Summary Estimator::summarise(const Walk& walk, std::span<FieldBlock> field) const {
    const Size size = walk.size();
    Summary summary{.player = static_cast<std::uint16_t>(size.indexOf(walk.player())),
                    .wrongIsRed = walk.wrongColour() == Colour::Red};
    for (const Cell cell : CellsOf(size)) {
        if (walk.isWrong(cell)) {
            toggle(summary, field, size.indexOf(cell), 1);
            units_.toggle(field, size.indexOf(cell), 1, field);
        }
    }
    return summary;
}

} // namespace flagday::rwb
