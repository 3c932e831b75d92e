; Red, White and Blue's squares, in every size. A hidden square has a dark mark, a red one white
; stripes, and a blue one is plain, so that they differ in more than colour.

; A mode D pixel is two bits.
PIXEL_DARK  = 0
PIXEL_RED   = 1
PIXEL_WHITE = 2
PIXEL_BLUE  = 3

; A square may begin at any of a byte's four pixels, so each of its rows is stored four times,
; shifted. `span` bytes hold one. The row is the part of `art` that begins at `from`.
.macro shiftedRows art, from, ground, ink, outside
        .repeat 4, shift
          .repeat span, byte
            bits .set 0
            .repeat 4, pixel
              at .set byte * 4 + pixel - shift
              .if at < 0 || at >= side
                bits .set bits * 4 + outside
              .elseif from + at >= .strlen(art)
                bits .set bits * 4 + ground
              .elseif .strat(art, from + at) = '#'
                bits .set bits * 4 + ink
              .else
                bits .set bits * 4 + ground
              .endif
            .endrepeat
            .byte bits
          .endrepeat
        .endrepeat
.endmacro

; What precedes the rows of a size.
.struct SquareSize
        side        .byte       ; a pixel's gap follows
        span        .byte
        mostColumns .byte
        mostRows    .byte
        marker      .addr
        markerSide  .byte
        markerInset .byte       ; -1 where it fills the gaps too, to be found among small squares
        ; then the bits that a square leaves alone, for each shift
.endstruct

.macro squareSize pixels, marker, markerSide
        side .set pixels
        span .set (side + 6) / 4
        .byte side, span, FIELD_WIDTH / (side + 1), FIELD_HEIGHT / (side + 1)
        .addr marker
        .lobytes markerSide, (side - markerSide) / 2
        shiftedRows "", 0, 0, 0, 3
.endmacro

; One row of the white square and of the red. The blue one is stored after them, as in Tile.
.macro squareRow art
        shiftedRows art, 0, PIXEL_WHITE, PIXEL_DARK, 0
        shiftedRows art, side + 1, PIXEL_RED, PIXEL_WHITE, 0
        shiftedRows "", 0, PIXEL_BLUE, PIXEL_BLUE, 0
.endmacro

; The marker is two players, side by side.
.macro markerRow art
        pixelByte art, 0
        pixelByte art, 8
.endmacro

        .rodata
; From the largest to the smallest, which holds 32 by 32.
squareSizes:
        .addr side23, side15, side11, side9, side7, side5, side4, side3, side2

side23: squareSize 23, walker15, 15
        squareRow "....................... ......................."
        squareRow "....................... ......................."
        squareRow "....................... ......................."
        squareRow "....................... ......................."
        squareRow "....................... ......................."
        squareRow "....................... ......................."
        squareRow "....................... ....###############...."
        squareRow ".........#####......... ......................."
        squareRow "........##...##........ ......................."
        squareRow ".............##........ ......................."
        squareRow "...........###......... ......................."
        squareRow "..........##........... ....###############...."
        squareRow "..........##........... ......................."
        squareRow "....................... ......................."
        squareRow "..........##........... ......................."
        squareRow "..........##........... ......................."
        squareRow "....................... ....###############...."
        squareRow "....................... ......................."
        squareRow "....................... ......................."
        squareRow "....................... ......................."
        squareRow "....................... ......................."
        squareRow "....................... ......................."
        squareRow "....................... ......................."

side15: squareSize 15, walker11, 11
        squareRow "............... ..............."
        squareRow "............... ..............."
        squareRow "............... ..............."
        squareRow "............... ..............."
        squareRow "......###...... ...#########..."
        squareRow ".....#...#..... ..............."
        squareRow "........#...... ..............."
        squareRow ".......#....... ...#########..."
        squareRow "............... ..............."
        squareRow ".......#....... ..............."
        squareRow "............... ...#########..."
        squareRow "............... ..............."
        squareRow "............... ..............."
        squareRow "............... ..............."
        squareRow "............... ..............."

side11: squareSize 11, walker9, 9
        squareRow "........... ..........."
        squareRow "........... ..........."
        squareRow "........... ..........."
        squareRow "....##..... ..#######.."
        squareRow "......#.... ..........."
        squareRow ".....#..... ..........."
        squareRow "........... ..........."
        squareRow ".....#..... ..#######.."
        squareRow "........... ..........."
        squareRow "........... ..........."
        squareRow "........... ..........."

side9:  squareSize 9, walker7, 7
        squareRow "......... ........."
        squareRow "......... ........."
        squareRow "...##.... ........."
        squareRow ".....#... ..#####.."
        squareRow "....#.... ........."
        squareRow "......... ..#####.."
        squareRow "....#.... ........."
        squareRow "......... ........."
        squareRow "......... ........."

side7:  squareSize 7, walker7, 7
        squareRow "....... ......."
        squareRow "....... ......."
        squareRow "....... .#####."
        squareRow "...#... ......."
        squareRow "....... .#####."
        squareRow "....... ......."
        squareRow "....... ......."

side5:  squareSize 5, walker5, 5
        squareRow "..... ....."
        squareRow "..... ....."
        squareRow "..#.. .###."
        squareRow "..... ....."
        squareRow "..... ....."

side4:  squareSize 4, spot6, 6
        squareRow ".... ...."
        squareRow ".... ...."
        squareRow ".... ...."
        squareRow ".... ...."

side3:  squareSize 3, spot5, 5
        squareRow "... ..."
        squareRow "... ..."
        squareRow "... ..."

side2:  squareSize 2, spot4, 4
        squareRow ".. .."
        squareRow ".. .."

walker15:
        markerRow "....#######...."
        markerRow "....#######...."
        markerRow "....#..#..#...."
        markerRow "....#######...."
        markerRow "....#######...."
        markerRow "......###......"
        markerRow "..###########.."
        markerRow ".#############."
        markerRow "##..#######..##"
        markerRow "##..#######..##"
        markerRow "....#######...."
        markerRow "....###.###...."
        markerRow "....###.###...."
        markerRow "...###...###..."
        markerRow "..####...####.."

walker11:
        markerRow "...#####..."
        markerRow "...#.#.#..."
        markerRow "...#####..."
        markerRow ".....#....."
        markerRow "..#######.."
        markerRow ".#########."
        markerRow "#..#####..#"
        markerRow "...#####..."
        markerRow "...##.##..."
        markerRow "...##.##..."
        markerRow "..###.###.."

walker9:
        markerRow "..#####.."
        markerRow "..#.#.#.."
        markerRow "..#####.."
        markerRow "....#...."
        markerRow ".#######."
        markerRow "#..###..#"
        markerRow "...###..."
        markerRow "..##.##.."
        markerRow ".##...##."

walker7:
        markerRow "..###.."
        markerRow "..###.."
        markerRow "...#..."
        markerRow "#######"
        markerRow "..###.."
        markerRow "..#.#.."
        markerRow ".##.##."

walker5:
        markerRow ".###."
        markerRow ".###."
        markerRow "#####"
        markerRow ".###."
        markerRow ".#.#."

spot6:  markerRow ".####."
        markerRow "######"
        markerRow "######"
        markerRow "######"
        markerRow "######"
        markerRow ".####."

spot5:  markerRow ".###."
        markerRow "#####"
        markerRow "#####"
        markerRow "#####"
        markerRow ".###."

spot4:  markerRow "####"
        markerRow "####"
        markerRow "####"
        markerRow "####"
