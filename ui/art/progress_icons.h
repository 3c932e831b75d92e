#pragma once

#include "ui/art/sprite.h"

namespace flagday::ui::icons {

inline constexpr std::string_view starSheet = R"(
.....#..... .....#.....
....###.... ....#.#....
....###.... ....#.#....
########### ####...####
.#########. .#.......#.
..#######.. ..#.....#..
..#######.. ..#.....#..
..#######.. ..#..#..#..
.####.####. .#.##.##.#.
.##.....##. .##.....##.
)";

inline constexpr Sprite star{starSheet, 0};
inline constexpr Sprite emptyStar{starSheet, 1};

inline constexpr std::string_view courseSheet = R"(
###....... ....##....
########.. ..######..
########.. ##########
......##.. ##########
.#######.. ..######..
.#######.. .#..##..#.
.##....#.. .##....##.
.########. .########.
.######### .########.
.......##. ..######..
)";

inline constexpr Sprite route{courseSheet, 0};
inline constexpr Sprite lesson{courseSheet, 1};

} // namespace flagday::ui::icons
