#pragma once

#include "ui/art/sprite.h"

#include <QIcon>

namespace flagday::ui::icons {

inline constexpr std::string_view gameSheet = R"(
....##.... ....##.... .......... ...####..# ...#...... ......#... .###..###. .##....... ...####...
...####... ....##.... ####...... .######### ..##...... ......##.. .###..###. .####..... ..######..
..######.. ....##.... #########. .##....### .#######.. ..#######. .###..###. .######... .########.
.########. ....##.... ##......#. ##....#### #########. .######### .###..###. .########. .########.
########## ########## #..####### ##........ .###...### ###...###. .###..###. .######### .########.
.########. ########## #.######## ##........ ..##....## ##....##.. .###..###. .######### ..######..
.###..###. ....##.... #.#######. ##......## ...#....## ##....#... .###..###. .########. ...####...
.###..###. ....##.... #########. .##....##. .......### ###....... .###..###. .######... ..........
.###..###. ....##.... ########.. .########. ...######. .######... .###..###. .####..... ...####...
.###..###. ....##.... .......... ...####... ...#####.. ..#####... .###..###. .##....... ....##....
)";

inline constexpr Sprite home{gameSheet, 0};
inline constexpr Sprite plus{gameSheet, 1};
inline constexpr Sprite folder{gameSheet, 2};
inline constexpr Sprite restart{gameSheet, 3};
inline constexpr Sprite undo{gameSheet, 4};
inline constexpr Sprite redo{gameSheet, 5};
inline constexpr Sprite pause{gameSheet, 6};
inline constexpr Sprite play{gameSheet, 7};
inline constexpr Sprite bulb{gameSheet, 8};

inline constexpr std::string_view viewSheet = R"(
..####.... ..####.... ####..#### .########. ....##.... .......... ..######.. .......##. ###.....##
.#....#... .#....#... #........# ########## .#.####.#. ########## .###..###. .......##. #.#....###
#..##..#.. #......#.. #........# #.######.# ..######.. ########## .##....##. ....##.##. ###...###.
#.####.#.. #.####.#.. #..####..# #.######.# .###..###. .......... ......###. ....##.##. .....###..
#.####.#.. #.####.#.. ...####... .########. ###....### ########## .....###.. ....##.##. ....###...
#..##..#.. #......#.. ...####... ...####... ###....### ########## ....###... .##.##.##. ...###....
.#....##.. .#....##.. #..####..# ....##.... .###..###. .......... ....##.... .##.##.##. ..###.....
..#######. ..#######. #........# ....##.... ..######.. ########## .......... .##.##.##. .###...###
.......### .......### #........# ..######.. .#.####.#. ########## ....##.... .......... ###....#.#
........## ........## ####..#### ..######.. ....##.... .......... ....##.... ########## ##.....###
)";

inline constexpr Sprite zoomIn{viewSheet, 0};
inline constexpr Sprite zoomOut{viewSheet, 1};
inline constexpr Sprite fit{viewSheet, 2};
inline constexpr Sprite trophy{viewSheet, 3};
inline constexpr Sprite gear{viewSheet, 4};
inline constexpr Sprite menu{viewSheet, 5};
inline constexpr Sprite help{viewSheet, 6};
inline constexpr Sprite chart{viewSheet, 7};
inline constexpr Sprite percent{viewSheet, 8};

inline constexpr std::string_view controlSheet = R"(
.......... .......... .##.....#. .#.....##. ########## ########## ...####... ..........
......#... ...#...... .##....##. .##....##. #........# #######..# .##....##. .######...
.....##... ...##..... .##...###. .###...##. #........# ######...# .#..#...#. .#....##..
....###... ...###.... .##..####. .####..##. #........# ######..## #...#....# .#....###.
...####... ...####... .##.#####. .#####.##. #........# #..##...## #...#....# .#......#.
...####... ...####... .##.#####. .#####.##. #........# #...#..### #...###..# .#.####.#.
....###... ...###.... .##..####. .####..##. #........# ##.....### #........# .#......#.
.....##... ...##..... .##...###. .###...##. #........# ###...#### .#......#. .#.####.#.
......#... ...#...... .##....##. .##....##. #........# ########## .##....##. .#......#.
.......... .......... .##.....#. .#.....##. ########## ########## ...####... .########.
)";

inline constexpr Sprite left{controlSheet, 0};
inline constexpr Sprite right{controlSheet, 1};
inline constexpr Sprite stepBack{controlSheet, 2};
inline constexpr Sprite stepOn{controlSheet, 3};
inline constexpr Sprite unchecked{controlSheet, 4};
inline constexpr Sprite checked{controlSheet, 5};
inline constexpr Sprite clock{controlSheet, 6};
inline constexpr Sprite file{controlSheet, 7};

inline constexpr std::string_view deedSheet = R"(
.###...... ........## .......#.. ....##.... ..#.##.#.. ..######.. .##....##. ..#....#.. ##########
.#####.... .......##. .......##. ...####... .########. ...####... ########## ...#..#... #...##...#
.#######.. ......##.. ########## ..######.. ##......## ...####... ########## ########## #...##...#
.########. .....##... .......##. .########. .#.####.#. ...####... #........# #......### #...##...#
.######... ..####.... .......#.. ########## ##.####.## ..######.. #.##.##..# #......#.# ##########
.####..... .######... ..#....... ...####... ##.####.## .########. #.##.##..# #......### ##########
.##....... #######... .##....... ...####... .#.####.#. ....##.... #........# #......#.# #...##...#
.##....... ######.... ########## ...####... ##......## ....##.... #.##.....# #......### #...##...#
.##....... #####..... .##....... ...####... .########. ....##.... #........# ########## #...##...#
####...... .###...... ..#....... ...####... ..#.##.#.. ....#..... ########## .##....##. ##########
)";

inline constexpr Sprite flag{deedSheet, 0};
inline constexpr Sprite broom{deedSheet, 1};
inline constexpr Sprite flip{deedSheet, 2};
inline constexpr Sprite up{deedSheet, 3};
inline constexpr Sprite chip{deedSheet, 4};
inline constexpr Sprite pin{deedSheet, 5};
inline constexpr Sprite calendar{deedSheet, 6};
inline constexpr Sprite television{deedSheet, 7};
inline constexpr Sprite grid{deedSheet, 8};

/// An icon in the colour of text, sharp at every size. `on` is shown while a button is checked.
QIcon icon(Sprite sprite, Sprite on = {});

QIcon applicationIcon();

} // namespace flagday::ui::icons
