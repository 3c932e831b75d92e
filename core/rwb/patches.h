#pragma once

#include "core/rwb/board.h"

#include <vector>

namespace flagday::rwb {

std::vector<Cell> sidesOf(Cell cell, Size size);
/// The squares that are joined to `cell` by its colour. The player's square is in no patch.
std::vector<Cell> patchOf(const Board& board, Cell cell);
int countPatches(const Board& board);

} // namespace flagday::rwb
