#pragma once

#include "ui/art/sprite.h"

namespace flagday::ui::icons {

inline constexpr std::string_view shareSheet = R"(
....##.... ######.... ########## ....##.... .......... ....##.... .########. ...####...
...####... #....#.... #........# ...####... ......#... ....##.... .########. .##.##.##.
..######.. #..####### #.....##.# ...####... ......##.. ....##.... .########. .#.#..#.#.
.########. #..####### #.....##.# ....##.... #########. .########. .########. ##########
....##.... #..####### #..#.....# ....##.... ########## ..######.. .########. #..#..#..#
##..##..## #..####### #.###....# .##.##.... #########. ...####... .########. #..#..#..#
##..##..## ########## ######.#.# .##.##.... ......##.. ##..##..## .########. ##########
##......## ...####### ########## ########## ......#... ##......## .###..###. .#.#..#.#.
########## ...####### ########## ########## .......... ########## .##....##. .##.##.##.
########## ...####### ########## .########. .......... ########## .#......#. ...####...
)";

inline constexpr Sprite share{shareSheet, 0};
inline constexpr Sprite twoSheets{shareSheet, 1};
inline constexpr Sprite photograph{shareSheet, 2};
inline constexpr Sprite joystick{shareSheet, 3};
inline constexpr Sprite onward{shareSheet, 4};
inline constexpr Sprite intoTray{shareSheet, 5};
inline constexpr Sprite bookmark{shareSheet, 6};
inline constexpr Sprite globe{shareSheet, 7};

} // namespace flagday::ui::icons
