; Red, White and Blue's squares, in every size. A hidden square is plain white, as in the 1987 game.
; As in the window, a red one is light and has slanting stripes, and a blue one is dark and sparkles.

; A mode D pixel is two bits.
PIXEL_RED   = 1
PIXEL_WHITE = 2
PIXEL_BLUE  = 3

LEAST_PATTERNED = 4             ; pixels a side

; Sets `ink` to the pixel at `across` and `down` in a square of the colour `ground`.
.macro findInk ground, across, down
        ink .set ground
        .if across >= side
        ink .set 0
        .elseif side < LEAST_PATTERNED || across < 1 || across > side - 2 || down < 1 || down > side - 2
        .elseif ground = PIXEL_RED && (across + down + 1 - side) .mod (4 + side / 11) = 0
        ink .set PIXEL_WHITE
        .elseif ground = PIXEL_BLUE && side >= 7 && across = side * 3 / 4 && down = side * 2 / 3
        ink .set PIXEL_WHITE
        .elseif ground = PIXEL_BLUE && side >= 11
        .if (across - side / 3) * (across - side / 3) + (down - side / 3) * (down - side / 3) <= 1
        ink .set PIXEL_WHITE
        .endif
        .endif
.endmacro

; One row of a square, in `span` bytes. They leave room for the square to begin at any of a byte's
; four pixels.
.macro squareRow ground, down
        .repeat span, byte
        bits .set 0
        .repeat 4, pixel
        findInk ground, (byte * 4 + pixel), down
        bits .set bits * 4 + ink
        .endrepeat
        .byte bits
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
.endstruct

; Each row follows for the white, the red and the blue square, as in Tile. Before the first comes
; one that has all the bits of each.
.macro squareSize pixels, marker, markerSide
        side .set pixels
        span .set (side + 6) / 4
        .byte side, span, FIELD_WIDTH / (side + 1)
        .if side > 2
          .byte (FIELD_HEIGHT - INSET_LINES) / (side + 1)
        .else
          .byte FIELD_HEIGHT / (side + 1)
        .endif
        .addr marker
        .lobytes markerSide, (side - markerSide) / 2
        .repeat 3
        squareRow PIXEL_BLUE, 0
        .endrepeat
        .repeat side, line
        squareRow PIXEL_WHITE, line
        squareRow PIXEL_RED, line
        squareRow PIXEL_BLUE, line
        .endrepeat
.endmacro

; The marker is two players, side by side.
.macro markerRow art
        pixelByte art, 0
        pixelByte art, 8
.endmacro

        .rodata
; From the largest to the smallest, which holds 32 by 32.
squareSizes:
        .addr side19, side15, side11, side9, side7, side5, side4, side3, side2

side19: squareSize 19, walker15, 15
side15: squareSize 15, walker11, 11
side11: squareSize 11, walker9, 9
side9:  squareSize 9, walker7, 7
side7:  squareSize 7, walker7, 7
side5:  squareSize 5, walker5, 5
side4:  squareSize 4, spot6, 6
side3:  squareSize 3, spot5, 5
side2:  squareSize 2, spot4, 4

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
