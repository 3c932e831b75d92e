; Red, White and Blue's screen: ANTIC mode D (GRAPHICS 7) under a line of mode 7 text.

LINE_BYTES   = FIELD_WIDTH / 4
BOARD_LINE   = FIELD_LINE + 2
MOST_SIDE    = 32
SQUARE_KINDS = 3
MOST_LINES   = 19               ; in a square
ART_STRIDE   = SQUARE_KINDS * 4 * 6     ; the four shifts of a line of each, at their longest

;                   PAL  NTSC
RED        = COLOUR $38, $48
BLUE       = COLOUR $72, $92
SMALL_BLUE = COLOUR $74, $94    ; a small square of the darker blue would look like a hole
LIGHT_RED  = COLOUR $3A, $4A
LIGHT_BLUE = COLOUR $7C, $9C
PAPER      = COLOUR WHITE, WHITE

        .segment "SCRATCH"
bitmap: .res LINE_BYTES * FIELD_HEIGHT
        inOne4K bitmap, * - bitmap

        .zeropage
size:       .res 2              ; the SquareSize in use
squareSide: .res 1
squareSpan: .res 1
shiftsSize: .res 1              ; the four shifts of one row of one square
shiftedSize: .res 1             ; all but the first of them
rowAddress: .res 2              ; in the bitmap
lines:      .res 2 * MOST_LINES ; where those of a row of squares begin
linesRow:   .res 1              ; which row that is
lastLine:   .res 2              ; the code that draws a square's last line, and then the others
drawnRow:   .res 2              ; the tiles that the bitmap shows now

DRAWN_OFFSET = $80              ; in each page of `tiles`

        .bss
columnByte:  .res MOST_SIDE     ; where each column begins in a line of the bitmap
columnShift: .res MOST_SIDE     ; and where its shift begins in a row of art
rowLow:      .res MOST_SIDE     ; where each row begins in the bitmap
rowHigh:     .res MOST_SIDE
kindShift:   .res SQUARE_KINDS  ; where the white, red and blue square begin in a row of art
keepBits:    .res ART_STRIDE    ; laid out like a row of art
squareArt:   .res ART_STRIDE * MOST_LINES

.macro boardList list, linesInset
        topOfScreen linesInset, DLI
        .byte BLANK {2}
        .byte MODE_D | LMS, <bitmap, >bitmap
        .res  FIELD_HEIGHT - linesInset - 2, MODE_D
        .byte MODE_D | DLI
        bottomOfScreen list
.endmacro

        .segment "LISTS"
fullList:  boardList fullList, 0
insetList: boardList insetList, INSET_LINES

        .rodata
red:    .word RED
lightRed: .word LIGHT_RED
blue:   .word BLUE
smallBlue: .word SMALL_BLUE

; The header's ink on each of its scan lines.
STRIPE_LINES = 14
stripes:
        .word LIGHT_RED, LIGHT_RED, LIGHT_RED, LIGHT_RED
        .word PAPER, PAPER, PAPER, PAPER, PAPER, PAPER
        .word LIGHT_BLUE, LIGHT_BLUE, LIGHT_BLUE, LIGHT_BLUE

        .code
; Mode D has no use for PF3, so the header's text can have it.
.proc headerDli
        pha
        txa
        pha
        ldx tv
:       lda stripes,x
        clc
        adc hueShift
        sta WSYNC
        sta COLPF3
        inx
        inx
        cpx #STRIPE_LINES * 2
        bcc :-
        putWord VDSLST, fieldDli
        pla
        tax
        pla
        rti
.endproc

; Ends the header's band.
.proc fieldDli
        pha
        lda #BLACK
        sta WSYNC
        sta COLBK
        putWord VDSLST, footerDli
        pla
        rti
.endproc

.proc beginBoard
        lda red,x
        ldy blue,x
        pha
        lda squareSide          ; with no room for stripes, brightness alone must tell
        cmp #LEAST_PATTERNED
        pla
        bcs :+
        lda lightRed,x
        ldy smallBlue,x
:       sta COLPF0
        sty COLPF2
        put COLPF1, WHITE
        sta COLPF3
        copy COLPM0, {yellow,x}
        sta COLPM1
        put CHBASE, >font
        putWord VDSLST, headerDli
        rts
.endproc

.proc prepareDisplay
        put drawnRow, DRAWN_OFFSET
        rts
.endproc

.proc drawBoard
        lda newBoard
        beq :+
        jsr chooseSize
        jsr copyArt
        jsr placeColumns
        jsr placeRows
        jsr eraseBoard
:       jsr drawMarker
        jmp drawChangedSquares
.endproc

; The largest squares that fit.
.proc chooseSize
        ldx #0
try:    copy size, {squareSizes,x}
        copy size+1, {squareSizes+1,x}
        inx
        inx
        ldy #SquareSize::mostColumns
        lda (size),y
        cmp boardWidth
        bcc try
        ldy #SquareSize::mostRows
        lda (size),y
        cmp boardHeight
        bcc try

        ldy #SquareSize::span
        copy squareSpan, {(size),y}
        asl
        asl
        sta shiftsSize
        ldy #SquareSize::side
        copy squareSide, {(size),y}
        adc #1
        sta cellClocks
        asl
        sta cellLines
        copy viewColumns, boardWidth
        copy viewRows, boardHeight
        rts
.endproc

; Copies the row at `source` to `dest`, followed by itself shifted by one, two and three pixels,
; and moves both on.
.proc spreadRow
        ldy #0
        sty count               ; the byte to the left
:       copy {(dest),y}, {(source),y}
        iny
        cpy squareSpan
        bne :-
        addTo source, squareSpan
        copy rowAddress, dest
        copy rowAddress+1, dest+1
        addTo dest, squareSpan
        ldy #0
:       lda (rowAddress),y
        tax
        .repeat 2
        lsr count
        ror
        .endrepeat
        stx count
        sta (dest),y
        iny
        cpy shiftedSize
        bne :-
        addTo dest, shiftedSize
        rts
.endproc

; Brings the size's art to where drawSquare, which has no time for pointers to it, expects it.
.proc copyArt
        copy source, size
        copy source+1, size+1
        addTo source, #.sizeof(SquareSize)
        lda shiftsSize
        sta kindShift+1
        asl
        sta kindShift+2
        lda shiftsSize
        sec
        sbc squareSpan
        sta shiftedSize
        lda #ART_STRIDE
        sbc kindShift+2
        sbc shiftsSize
        sta column              ; what a line of art leaves unused

        .assert squareArt = keepBits + ART_STRIDE, error
        putWord dest, keepBits
        copy row, squareSide
line:   .repeat ::SQUARE_KINDS
        jsr spreadRow
        .endrepeat
        addTo dest, column
        dec row
        bpl line
        ldx #ART_STRIDE - 1
:       lda keepBits,x
        eor #$FF
        sta keepBits,x
        dex
        bpl :-

        lda #MOST_LINES
        sec
        sbc squareSide
        tax
        lda #(linesDrawn - drawLines) / MOST_LINES
        jsr multiply
        sta count
        putWord lastLine, drawLines
        addTo lastLine, count
        .assert <lastLine <> $FF, error, "JMP cannot read an address across two pages"
        rts
.endproc

; A = the margin, in pixels, that centres X squares in A pixels.
.proc findMargin
        pha
        lda cellClocks
        jsr multiply
        sta count
        dec count               ; the last gap doesn't show
        pla
        sec
        sbc count
        lsr
        rts
.endproc

.proc placeColumns
        lda #FIELD_WIDTH
        ldx boardWidth
        jsr findMargin
        sta column              ; in pixels
        clc
        adc #PLAYFIELD_LEFT
        sta originClock
        ldy #0
next:   lda column
        lsr
        lsr
        sta columnByte,y
        lda column
        and #3
        tax
        lda squareSpan
        jsr multiply
        sta columnShift,y
        lda column
        adc cellClocks
        sta column
        iny
        cpy boardWidth
        bne next
        rts
.endproc

.proc placeRows
        putWord rowAddress, bitmap
        lda #FIELD_HEIGHT
        sec
        sbc inset               ; twice as many scan lines, and so as many lines of mode D
        ldx boardHeight
        jsr findMargin
        tax
        asl
        adc #BOARD_LINE
        adc inset
        sta originLine
        ldy #0
        sty linesRow
        dec linesRow
next:   jsr skipLines
        copy {rowLow,y}, rowAddress
        copy {rowHigh,y}, rowAddress+1
        ldx cellClocks
        iny
        cpy boardHeight
        bne next
        rts
.endproc

; Moves rowAddress down X lines.
.proc skipLines
        dex
        bmi done
        addTo rowAddress, #LINE_BYTES
        jmp skipLines
done:   rts
.endproc

.proc eraseBoard
        lda #>bitmap
        ldx #>(LINE_BYTES * FIELD_HEIGHT)
        jsr clearPages
        ldx boardHeight
nextRow:
        dex
        txa
        jsr selectRow
        sta drawnRow+1
        ldy boardWidth
        lda #Tile::Open0        ; which no square is
:       dey
        sta (drawnRow),y
        bne :-
        txa
        bne nextRow
        rts
.endproc

.proc drawMarker
        jsr erasePointer
        lda pointer
        beq done
        ldy #0
        jsr cursorOnScreen
        ldy #SquareSize::markerInset
        adc (size),y
        sta HPOSP0
        clc
        adc #8
        sta HPOSP1
        ldy #SquareSize::marker
        copy source, {(size),y}
        iny
        copy source+1, {(size),y}
        ldy #SquareSize::markerSide
        lda (size),y
        tax
        ldy #SquareSize::markerInset
        lda (size),y
        jmp drawPointerRows
done:   rts
.endproc

.proc drawChangedSquares
        put row, 0
nextRow:
        lda row
        jsr selectRow
        sta drawnRow+1
        ldy boardWidth
        dey
next:   lda (tileRow),y
        cmp (drawnRow),y
        beq :+
        sta (drawnRow),y
        jsr drawSquare
:       dey
        bpl next
        inc row
        lda row
        cmp boardHeight
        bne nextRow
        rts
.endproc

; Points `lines` at those of `row`. Keeps Y.
.proc findLines
        ldx row
        stx linesRow
        copy rowAddress+1, {rowHigh,x}
        copy rowAddress, {rowLow,x}
        copy count, squareSide
        ldx #0
next:   copy {lines,x}, rowAddress
        copy {lines+1,x}, rowAddress+1
        addTo rowAddress, #LINE_BYTES
        inx
        inx
        dec count
        bne next
        rts
.endproc

; Draws tile A in column Y of `row`, a column of bytes at a time. Keeps Y.
drawSquare:
        sty column
        ldx row
        cpx linesRow
        beq :+
        pha
        jsr findLines
        pla
:       tax
        lda kindShift-Tile::White,x
        clc
        adc columnShift,y
        tax
        lda columnByte,y
        tay
        copy count, squareSpan
        jmp (lastLine)
drawLines:
        .repeat MOST_LINES, done
          lda (lines + 2 * (MOST_LINES - 1 - done)),y
          and keepBits,x
          ora squareArt + ART_STRIDE * (MOST_LINES - 1 - done),x
          sta (lines + 2 * (MOST_LINES - 1 - done)),y
        .endrepeat
linesDrawn:
        inx
        iny
        dec count
        beq :+
        jmp (lastLine)
:       ldy column
        rts
