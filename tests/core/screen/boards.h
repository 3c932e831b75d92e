#pragma once

#include "core/catalog/puzzle.h"
#include "core/rwb/deal.h"
#include "core/sweeper/deal.h"

namespace flagday::screen::testing {

inline Size randomSize(Random& random, Size largest) {
    return {random.between(2, largest.width), random.between(2, largest.height)};
}

/// Either flip rule, winnable or not, with a few squares shown from the start.
inline rwb::Board randomRwbBoard(Random& random, Size size) {
    rwb::Board board = rwb::deal(size, random.coin() ? Deal::Fair : Deal::Random, {}, random);
    board.flip = random.coin() ? rwb::FlipRule::All : rwb::FlipRule::Shown;
    const int shownInFour = random.below(5);
    for (rwb::Square& square : board.squares) {
        square.shown |= random.below(4) < shownInFour;
    }
    return board;
}

/// With or without a marked start.
inline sweeper::Board randomSweeperBoard(Random& random, Size size) {
    const int mines = random.between(1, std::max(1, size.area() / 6));
    sweeper::Board board = sweeper::dealRandom(size, mines, {}, random);
    const Cell start = size.cellAt(random.below(size.area()));
    if (board.ground[start] == sweeper::Ground::Safe && random.coin()) {
        board.start = start;
    }
    return board;
}

/// A picture with one tile throughout, and no pointer.
inline Picture plainPicture(GameId game, Size size, Tile tile) {
    return {game, Grid<Tile>(size, tile)};
}

} // namespace flagday::screen::testing
