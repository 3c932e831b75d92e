; Red, White and Blue's squares, in every size. A hidden square is plain white, as in the 1987 game.
; A red one has white stripes, so that it differs from a blue one in more than colour.

; A mode D pixel is two bits.
PIXEL_RED   = 1
PIXEL_WHITE = 2
PIXEL_BLUE  = 3

; A square may begin at any of a byte's four pixels, so each of its rows is stored four times,
; shifted. `span` bytes hold one. The row has `ink` within its margins.
.macro shiftedRows ground, ink, outside
        .repeat 4, shift
          .repeat span, byte
            bits .set 0
            .repeat 4, pixel
              at .set byte * 4 + pixel - shift
              .if at < 0 || at >= side
                bits .set bits * 4 + outside
              .elseif at < margin || at >= side - margin
                bits .set bits * 4 + ground
              .else
                bits .set bits * 4 + ink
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

; Each row follows for the white, the red and the blue square, as in Tile.
.macro squareSize pixels, stripeGap, marker, markerSide
        side .set pixels
        span .set (side + 6) / 4
        margin .set (side + 3) / 5
        .byte side, span, FIELD_WIDTH / (side + 1)
        .if side > 2
          .byte (FIELD_HEIGHT - INSET_LINES) / (side + 1)
        .else
          .byte FIELD_HEIGHT / (side + 1)
        .endif
        .addr marker
        .lobytes markerSide, (side - markerSide) / 2
        shiftedRows 0, 0, 3
        .repeat side, line
          shiftedRows PIXEL_WHITE, PIXEL_WHITE, 0
          .if side > 3 && line >= margin && line < side - margin && (line - side / 2) .mod stripeGap = 0
            shiftedRows PIXEL_RED, PIXEL_WHITE, 0
          .else
            shiftedRows PIXEL_RED, PIXEL_RED, 0
          .endif
          shiftedRows PIXEL_BLUE, PIXEL_BLUE, 0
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

side19: squareSize 19, 5, walker15, 15
side15: squareSize 15, 4, walker11, 11
side11: squareSize 11, 3, walker9, 9
side9:  squareSize 9, 2, walker7, 7
side7:  squareSize 7, 2, walker7, 7
side5:  squareSize 5, 2, walker5, 5
side4:  squareSize 4, 2, spot6, 6
side3:  squareSize 3, 1, spot5, 5
side2:  squareSize 2, 1, spot4, 4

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
