; Macros that turn rows of . and #, and plain text, into bytes.

.linecont +

; One byte from the eight characters of `row` that begin at `from`.
.macro pixelByte row, from
        bits .set 0
        .repeat 8, pixel
          .if (from) + pixel < .strlen(row)
            .if .strat(row, (from) + pixel) = '#'
              bits .set bits | ($80 >> pixel)
            .endif
          .endif
        .endrepeat
        .byte bits
.endmacro

; Glyphs of 7x7, side by side. Each gets an empty eighth column and row.
.macro glyphs row0, row1, row2, row3, row4, row5, row6
        .repeat (.strlen(row0) + 1) / 8, glyph
          pixelByte row0, glyph * 8
          pixelByte row1, glyph * 8
          pixelByte row2, glyph * 8
          pixelByte row3, glyph * 8
          pixelByte row4, glyph * 8
          pixelByte row5, glyph * 8
          pixelByte row6, glyph * 8
          .byte 0
        .endrepeat
.endmacro

; One row of several player shapes, each eight wide, side by side: a byte for each.
.macro shapes row
        .repeat (.strlen(row) + 1) / 9, shape
          pixelByte row, shape * 9
        .endrepeat
.endmacro

; The font is in ASCII order and begins at the space.
.define NAME_OF(character) (character - ' ')

.macro text ink, words
        .repeat .strlen(words), letter
          .byte (.strat(words, letter) - ' ') | ink
        .endrepeat
.endmacro

.macro inOne4K first, bytes
        .assert first / $1000 = (first + bytes - 1) / $1000, error, "ANTIC cannot read across 4K"
.endmacro

.macro centred columns, ink, words
        .res (columns - .strlen(words)) / 2, 0
        text ink, words
        .res (columns - .strlen(words) + 1) / 2, 0
.endmacro
