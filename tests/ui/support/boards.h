#pragma once

/// Small boards that the window tests know by heart.
namespace flagday::test {

/// Won by the steps left, left, down.
inline constexpr const char* threeSteps = "RR@/RBB";

/// Mines at (0, 0) and (3, 2). Digging (1, 1) shows a 1, and digging (3, 0) opens the top right.
inline constexpr const char* twoMines = "*.../..../...*";

} // namespace flagday::test
