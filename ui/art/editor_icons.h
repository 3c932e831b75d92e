#pragma once

#include "ui/art/sprite.h"

namespace flagday::ui::editor_icons {

inline constexpr std::string_view toolSheet = R"(
.......##. ........## .......... .......... ...##..... ##..##..## ....##....
......#### .......### ########## ########## ..#..#.... #........# ...####...
.....#.### ......###. #........# ########## ..#.###... .......... ....##....
....###.#. .....###.. #........# ########## ..##...#.. .......... .#..##..#.
...#####.. ....###... #........# ########## .#......#. #........# ##########
..#####... ...###.... #........# ########## #########. #........# ##########
.#####.... ..###..... #........# ########## .######.## .......... .#..##..#.
#..##..... .###...... #........# ########## ..####..## .......... ....##....
#..#...... ###....... ########## ########## ...##...## #........# ...####...
###....... ##........ .......... .......... .......... ##..##..## ....##....
)";

inline constexpr Sprite pencil{toolSheet, 0};
inline constexpr Sprite line{toolSheet, 1};
inline constexpr Sprite rectangle{toolSheet, 2};
inline constexpr Sprite filledRectangle{toolSheet, 3};
inline constexpr Sprite fill{toolSheet, 4};
inline constexpr Sprite select{toolSheet, 5};
inline constexpr Sprite move{toolSheet, 6};

inline constexpr std::string_view symmetrySheet = R"(
....##.... ..######.. ###.##.### #####..... ####....##
.......... ...####... ##..##..## ####...... .###...###
#...##...# ....##.... #...##...# ###....... ..##..####
##..##..## .......... .......... ##........ ...#.#####
###....### #.##..##.# ###....### #...##.... ....##....
###....### #.##..##.# ###....### ....##...# ....##....
##..##..## .......... .......... ........## #####.#...
#...##...# ....##.... #...##...# .......### ####..##..
.......... ...####... ##..##..## ......#### ###...###.
....##.... ..######.. ###.##.### .....##### ##....####
)";

inline constexpr Sprite mirrorLeftRight{symmetrySheet, 0};
inline constexpr Sprite mirrorTopBottom{symmetrySheet, 1};
inline constexpr Sprite mirrorFourWay{symmetrySheet, 2};
inline constexpr Sprite halfTurn{symmetrySheet, 3};
inline constexpr Sprite quarterTurn{symmetrySheet, 4};

inline constexpr std::string_view selectionSheet = R"(
##..##..## .#......#. ######.... ...####... ...####...
#........# .##....##. #....#.... ####..#### ##########
..######.. ..##..##.. #....#.... #.######.# ..........
..######.. ...####... #..####### #........# .########.
#.######.# ....##.... #..####### #..####### .#.#..#.#.
#.######.# ...####... #..####### #..####### .#.#..#.#.
..######.. ####..#### ########## #..####### .#.#..#.#.
..######.. #..#..#..# ...####### ########## .#.#..#.#.
#........# #..#..#..# ...####### ...####### .#.#..#.#.
##..##..## .##....##. ...####### ...####### .########.
)";

inline constexpr Sprite selectAll{selectionSheet, 0};
inline constexpr Sprite cut{selectionSheet, 1};
inline constexpr Sprite copy{selectionSheet, 2};
inline constexpr Sprite paste{selectionSheet, 3};
inline constexpr Sprite erase{selectionSheet, 4};

inline constexpr std::string_view changeSheet = R"(
...#..#... ##........ ..#....... .......#.. ########## .########. ####.#####
...#..#... #####..... .######... ...######. #........# ########## #......###
..##..##.. ########.. ########.. ..######## #.......## ##..##..## #.....####
..##..##.. ########## .##...###. .###...##. #......### ##..##..## #....###.#
.###..#.#. .......... ..#....##. .##....#.. #.....#### ########## ....###..#
.###..#.#. .......... .......##. .##....... #....##### ########## #####.....
.###..#.#. ########## #####..##. .##..##### #...###### ##..##..## #####....#
####..#..# #....###.. #####..... .....##### #..####### ##..##..## #####....#
####..#..# #.###..... #####..... .....##### #.######## ########## #####....#
####..#### ##........ #####..... .....##### ########## .########. #####.####
)";

inline constexpr Sprite flipLeftRight{changeSheet, 0};
inline constexpr Sprite flipTopBottom{changeSheet, 1};
inline constexpr Sprite rotateLeft{changeSheet, 2};
inline constexpr Sprite rotateRight{changeSheet, 3};
inline constexpr Sprite invert{changeSheet, 4};
inline constexpr Sprite dice{changeSheet, 5};
inline constexpr Sprite resize{changeSheet, 6};

inline constexpr std::string_view pageSheet = R"(
########.. .......... .......... .......... ..........
##...#.##. .......... ........## .##....##. ..........
##...#.### ...####... .......### .###..###. ..........
##.....### .##....##. ......###. ..######.. ..........
########## #...##...# ##...###.. ...####... ##..##..##
########## #...##...# ###.###... ...####... ##..##..##
#........# .##....##. .#####.... ..######.. ..........
#........# ...####... ..###..... .###..###. ..........
#........# .......... ...#...... .##....##. ..........
########## .......... .......... .......... ..........
)";

inline constexpr Sprite save{pageSheet, 0};
inline constexpr Sprite eye{pageSheet, 1};
inline constexpr Sprite tick{pageSheet, 2};
inline constexpr Sprite cross{pageSheet, 3};
inline constexpr Sprite waiting{pageSheet, 4};

inline constexpr std::string_view composingSheet = R"(
###....... ########## ...####... ##.##.##.#
###....... #........# ..##..##.. ..........
###....... #.######.# .##....##. #........#
.#........ #........# .##....##. #........#
.######... #.######.# .########. ..........
......#... #........# .########. #........#
......#... #.###..### .##....##. #........#
.....##### #......#.# .##....##. ..........
.....##### #......##. .##....##. #........#
.....##### ########.. .......... #.##.##.##
)";

inline constexpr Sprite path{composingSheet, 0};
inline constexpr Sprite note{composingSheet, 1};
inline constexpr Sprite letters{composingSheet, 2};
inline constexpr Sprite hole{composingSheet, 3};

} // namespace flagday::ui::editor_icons
