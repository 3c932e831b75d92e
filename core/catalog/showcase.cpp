#include "core/catalog/showcase.h"

#include "core/rwb/deal.h"
#include "core/rwb/picture.h"
#include "core/sweeper/deal.h"
#include "core/sweeper/picture.h"

namespace flagday::catalog {
namespace {

constexpr std::uint64_t showcaseSeed = 1987;

/// Play seems to have spread from the top left as far as the diagonal.
bool seemsExplored(Cell cell, Size size) {
    return cell.x * size.height + cell.y * size.width <= size.area();
}

Picture showcaseRwb(Size size, Random& random) {
    const Cell middle{(size.width - 1) / 2, (size.height - 1) / 2};
    rwb::State state{rwb::deal(size, Deal::Fair, middle, random)};
    for (const Cell cell : CellsOf(size)) {
        state.board.squares[cell].shown |= seemsExplored(cell, size);
    }
    return rwb::pictureOf(state);
}

Picture showcaseSweeper(Size size, int mines, Random& random) {
    sweeper::State state(sweeper::dealRandom(size, mines, std::nullopt, random), RuleSet::Modern);
    for (const Cell cell : CellsOf(size)) {
        if (seemsExplored(cell, size)) {
            const bool mine = state.board.ground[cell] == sweeper::Ground::Mine;
            state.covers[cell] = mine ? sweeper::Cover::Flag : sweeper::Cover::Open;
        }
    }
    return sweeper::pictureOf(state, {});
}

} // namespace

Picture showcase(const DealRequest& request) {
    Random random(showcaseSeed);
    return request.game == GameId::Rwb ? showcaseRwb(request.size, random)
                                       : showcaseSweeper(request.size, request.mines, random);
}

} // namespace flagday::catalog
