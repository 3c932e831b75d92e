#pragma once

#include "ui/art/sprite.h"

namespace flagday::ui::icons {

inline constexpr std::string_view reviewSheet = R"(
.......### ###.......
.......### ###.......
...#...### ###...#...
..##...### ###...##..
.###...### ###...###.
####...### ###...####
.###...... ......###.
..##...... ......##..
...#...### ###...#...
.......### ###.......
)";

inline constexpr Sprite previousMark{reviewSheet, 0};
inline constexpr Sprite nextMark{reviewSheet, 1};

} // namespace flagday::ui::icons
