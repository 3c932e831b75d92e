; Sweeper's colours, tiles and pointers.
;
; Even scan lines have one set of glyphs and colours, odd lines another. A shape drawn in both sets
; is solid, and blends the two colours. A shape drawn in one set has that set's colour to itself, but
; is striped, and needs wider strokes. Only four colours can be solid. The tiles, the flags, 2 and 3
; have them, since the shape of a 1 is plain even in stripes. As in the window, a tile is darker than
; any digit, and a flagged one is gold.

;                 PAL  NTSC
HEADER_GOLD = YELLOW
PF0_EVEN = COLOUR $EC, $2C      ; gold: a flag, 5, 8 and a mine
PF0_ODD  = COLOUR $6C, $7C      ; violet, with four registers only
PF1_EVEN = COLOUR $88, $98      ; the two blues of a tile
PF1_ODD  = COLOUR $86, $96
PF2_EVEN = COLOUR $2A, $3A      ; orange: 7
PF2_ODD  = COLOUR $4C, $5C      ; pink: 4                together, the red of 3 and of a blast
PF3_EVEN = COLOUR $CA, $DA      ; green: 6
PF3_ODD  = COLOUR $8E, $9E      ; pale blue: 1           together, the green of 2

TILE_GLYPHS = Tile::WrongFlag + 1

        .rodata
; What the screen holds for each Tile: a colour register, and a place in the character set that
; the header's letters and digits don't need.
tileNames:
        .byte 1 | INK_PF1
        .byte 2 | INK_PF3, 3 | INK_PF3, 4 | INK_PF2, 5 | INK_PF2        ; 1 to 4
        .byte 6 | INK_PF0, 7 | INK_PF3, 8 | INK_PF2, 9 | INK_PF0        ; 5 to 8
        .byte 10 | INK_PF1, 11 | INK_PF1, 12 | INK_PF1                  ; covered, start, pressed
        .byte 13 | INK_PF0, 14 | INK_PF1                                ; flag, question
        .byte 15 | INK_PF0, 26 | INK_PF2, 27 | INK_PF2                  ; mine, exploded, wrong flag
        .byte 0                                                         ; a hole is a space

evenGlyphs:
        glyphs  "....... ....... .####.. .####.. ....... .#####. ..###.. .#####. .......", \
                "....... ....... ....##. ....##. ....... .##.... .###... ...###. .......", \
                "....... ....... ....##. ....##. ....... .####.. .####.. ...###. .......", \
                "...#... ....... ..###.. ..###.. ....... ....##. .##.##. ..###.. .......", \
                "....... ....... .##.... ....##. ....... ....##. .##.##. ..###.. .......", \
                "....... ....... .##.... ....##. ....... ....##. .##.##. .###... .......", \
                "....... ....... .#####. .####.. ....... .####.. ..###.. .###... ......."

;                covered start   pressed flag    query   mine    blast   wrong
        glyphs  "####### ####### ....... ####### ####### ...#... ####### ##...##", \
                "####### ###.### .#####. ##..### ##...## .#####. #.#.#.# .##.##.", \
                "####### ##...## .#####. ##....# ####.## .#.###. ##...## ..###..", \
                "####### #.....# .#####. ##...## ###..## ####### #.....# ..###..", \
                "####### ##...## .#####. ##.#### ####### .#####. ##...## .##.##.", \
                "####### ###.### .#####. ##.#### ###.### .#####. #.#.#.# ##...##", \
                "####### ####### .#####. ####### ####### ...#... ####### ......."

oddGlyphs:
        glyphs  "....... ..###.. .####.. .####.. .##.##. .#####. ....... ....... ..###..", \
                "....... .####.. ....##. ....##. .##.##. .##.... ....... ....... .##.##.", \
                "....... ..###.. ....##. ....##. .##.##. .####.. ....... ....... .##.##.", \
                "....... ..###.. ..###.. ..###.. .#####. ....##. ....... ....... ..###..", \
                "....... ..###.. .##.... ....##. ...###. ....##. ....... ....... .##.##.", \
                "....... ..###.. .##.... ....##. ...###. ....##. ....... ....... .##.##.", \
                "....... .#####. .#####. .####.. ...###. .####.. ....... ....... ..###.."

        glyphs  "####### ####### ....... ####### ####### ...#... ####### ##...##", \
                "####### ###.### ....... ##...## ##...## .#####. #.#.#.# .##.##.", \
                "####### ##...## ....... ##....# ####.## .#.###. ##...## ..###..", \
                "####### ##...## ....... ##..### ###.### ####### #.....# .##.##.", \
                "####### ###.### ....... ##.#### ####### .#####. ##...## ##...##", \
                "####### ####### ....... #...### ###.### .#####. #.#.#.# ##...##", \
                "....... ....... ....... ....... ....... ...#... ####### ......."

; Each pointer is its ink, then the black that it stands on. They begin a row above the cell. The
; plain one is a frame whose sides are black, so that they do not run into a digit.
POINTER_ROWS = 10
pointerShapes:
;               frame             broom             flag              plain tile
        shapes "#######. ........ ......#. .....### ........ #####... ........ ########"
        shapes "#.....#. ........ ......#. .....### .###.... #######. .######. ########"
        shapes "........ #.....#. .....#.. ....###. .#####.. ######## .######. ########"
        shapes "........ #.....#. .....#.. ..#####. .######. ######## .######. ########"
        shapes "........ #.....#. ...###.. .######. .###.... ######## .######. ########"
        shapes "........ #.....#. ..####.. #######. .#...... #####... .######. ########"
        shapes "........ #.....#. .#####.. #######. .#...... ###..... .######. ########"
        shapes "#.....#. ........ .#.#.#.. #######. .#...... ###..... ........ ########"
        shapes "#######. ........ #.#.#... #######. .#...... ###..... ........ ........"
        shapes "........ ........ ........ ######.. ........ ###..... ........ ........"
