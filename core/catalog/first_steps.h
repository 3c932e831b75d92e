#pragma once

#include "core/base/random.h"
#include "core/catalog/hint_solver.h"

namespace flagday::catalog {

/// The moves that cannot be wrong, the most obvious first: in Red, White and Blue those that begin
/// a shortest win, and in Sweeper a few digs that the numbers prove safe. On a board from
/// `dealFirstSteps` there is one until the game is won, whichever were taken before.
std::vector<Move> goodMoves(const GameSnapshot& snapshot);

/// A board that is small enough for a beginner, and often leaves a choice of good moves.
Board dealFirstSteps(GameId game, Random& random);

} // namespace flagday::catalog
