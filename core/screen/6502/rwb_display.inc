; Red, White and Blue's screen: ANTIC mode D (GRAPHICS 7) under a line of mode 7 text.

LINE_BYTES   = FIELD_WIDTH / 4
BOARD_LINE   = FIELD_LINE + 2
MOST_SIDE    = 32
SQUARE_KINDS = 3

;                   PAL  NTSC
RED        = COLOUR $36, $46
BLUE       = COLOUR $76, $96
LIGHT_RED  = COLOUR $3A, $4A
LIGHT_BLUE = COLOUR $7C, $9C
PAPER      = COLOUR WHITE, WHITE

        .segment "SCRATCH"
bitmap: .res LINE_BYTES * FIELD_HEIGHT
        .assert >bitmap / 16 = >(* - 1) / 16, error, "ANTIC cannot read across a 4K boundary"

        .zeropage
size:       .res 2              ; the SquareSize in use
squareSide: .res 1
squareSpan: .res 1
shiftsSize: .res 1              ; the four shifts of one row of one square
artStride:  .res 1              ; from a row of a square to its next
rowAddress: .res 2              ; in the bitmap, of the board's row
topAddress: .res 2
keep:       .res 2
drawnRow:   .res 2              ; the tiles that the bitmap shows now

DRAWN_OFFSET = $80              ; in each page of `tiles`

        .bss
columnByte:  .res MOST_SIDE     ; where each column begins in a line of the bitmap
columnShift: .res MOST_SIDE     ; and where its shift begins in a row of art
artLow:      .res SQUARE_KINDS  ; the first row of the white, red and blue square
artHigh:     .res SQUARE_KINDS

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
blue:   .word BLUE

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
        putWord dliVector, fieldDli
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
        putWord dliVector, footerDli
        pla
        rti
.endproc

.proc beginBoard
        copy COLPF0, {red,x}
        put COLPF1, WHITE
        sta COLPF3
        copy COLPF2, {blue,x}
        copy COLPM0, {yellow,x}
        sta COLPM1
        put CHBASE, >font
        putWord dliVector, headerDli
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
        jsr findArt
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

.proc findArt
        copy source, size
        copy source+1, size+1
        addTo source, #.sizeof(SquareSize)
        ldx #0
next:   addTo source, shiftsSize
        copy {artLow,x}, source
        copy {artHigh,x}, source+1
        inx
        cpx #SQUARE_KINDS
        bne next
        lda shiftsSize
        jsr multiply
        sta artStride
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
        jsr skipLines
        copy topAddress, rowAddress
        copy topAddress+1, rowAddress+1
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
        copy rowAddress, topAddress
        copy rowAddress+1, topAddress+1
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
        ldx cellClocks
        jsr skipLines
        inc row
        lda row
        cmp boardHeight
        bne nextRow
        rts
.endproc

; Draws tile A in column Y of the row at rowAddress. Keeps Y.
.proc drawSquare
        sty column
        tax
        lda columnShift,y
        clc
        adc artLow-Tile::White,x
        sta source
        lda #0
        adc artHigh-Tile::White,x
        sta source+1
        lda columnShift,y
        adc #.sizeof(SquareSize)
        adc size
        sta keep
        lda #0
        adc size+1
        sta keep+1
        lda columnByte,y
        adc rowAddress
        sta dest
        lda #0
        adc rowAddress+1
        sta dest+1

        ldx squareSide
line:   ldy squareSpan
        dey
:       lda (dest),y
        and (keep),y
        ora (source),y
        sta (dest),y
        dey
        bpl :-
        dex
        beq done
        addTo source, artStride
        addTo dest, #LINE_BYTES
        jmp line
done:   ldy column
        rts
.endproc
