#pragma once

#include "ui/art/sprite.h"

namespace flagday::ui::icons {

inline constexpr std::string_view librarySheet = R"(
####..#### .......... ...####... ...####...
####..#### ........## ########## ...####...
####..#### .......### .......... ..##..##..
####..#### ......###. .########. ..##..##..
.......... ##...###.. .#.#..#.#. .##....##.
.......... ###.###... .#.#..#.#. .########.
####..#### .#####.... .#.#..#.#. .########.
####..#### ..###..... .#.#..#.#. ##......##
####..#### ...#...... .#.#..#.#. ##......##
####..#### .......... .########. ##......##
)";

inline constexpr Sprite shelves{librarySheet, 0};
inline constexpr Sprite solvedTick{librarySheet, 1};
inline constexpr Sprite dustbin{librarySheet, 2};
inline constexpr Sprite letter{librarySheet, 3};

} // namespace flagday::ui::icons
