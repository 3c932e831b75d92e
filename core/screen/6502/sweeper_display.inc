; Sweeper's screen: ANTIC mode 7, 20 by 12, of which the header is the first row.

SCREEN_COLUMNS = 20
SCREEN_ROWS    = 11
CELL_CLOCKS    = 8
CELL_LINES     = 16
BOARD_LINE     = HEADER_LINE + INSET_LINES + 18  ; in fullList
INSET_GAP      = 12             ; what insetList adds to that
SCROLL_MARGIN  = 2              ; cells kept in sight beyond the cursor

        .segment "CHARSETS"
evenSet: .res $200
oddSet:  .res $200

        .zeropage
rowsToColour: .res 1

        .bss
boardText: .res SCREEN_COLUMNS * SCREEN_ROWS

; Each DLI colours the row that follows it.
.macro boardList list, rows
        .byte MODE_7 | LMS | DLI, <boardText, >boardText
        .res  rows - 2, MODE_7 | DLI
        .byte MODE_7
        .if rows = INSET_ROWS
          .byte BLANK {8} | DLI
        .else
          .byte BLANK {2} | DLI
        .endif
        bottomOfScreen list
.endmacro

        .segment "LISTS"
; With no room between them, the header and all the tiles end on line 223.
fullList:
        .res  3, BLANK {8}
        .byte MODE_7 | LMS | DLI, <header, >header
        .byte BLANK {2} | DLI
        boardList fullList, SCREEN_ROWS
insetList:
        topOfScreen INSET_LINES, 0
        .byte BLANK {8}, BLANK {2} | DLI
        boardList insetList, INSET_ROWS

; One scan line's writes. They must all land between the end of one line's picture and the start
; of the next, so they are immediate loads, and there is a kernel for each TV standard.
;
; WSYNC lets the CPU go on cycle 105, each write takes 6 cycles, and ANTIC fetches the first glyph
; on cycle 21. That is time for four colours and CHBASE. But player DMA takes cycles 0 and 2 to 5:
; CHBASE is then late, and two columns are drawn from the set of the line before. With three
; colours it is in time again.
.macro kernelLine standard, registers, set, pf0, pf1, pf2, pf3
        .if registers = 4
          lda #<(pf0 >> (8 * standard))
          sta WSYNC
          sta COLPF0
          put COLPF1, <(pf1 >> (8 * standard))
        .else
          lda #<(pf1 >> (8 * standard))
          sta WSYNC
          sta COLPF1
        .endif
        put COLPF2, <(pf2 >> (8 * standard))
        put COLPF3, <(pf3 >> (8 * standard))
        put CHBASE, >set
.endmacro

; Colours the first 15 lines of a row. The next DLI fires at the start of the 16th, so this one
; must have returned by then: that line keeps the colours of the 15th.
.macro kernel standard, registers
        .local pair, done
        pha
        txa
        pha
        ldx #CELL_LINES / 2
pair:   kernelLine standard, registers, evenSet, PF0_EVEN, PF1_EVEN, PF2_EVEN, PF3_EVEN
        dex
        beq done
        kernelLine standard, registers, oddSet, PF0_ODD, PF1_ODD, PF2_ODD, PF3_ODD
        jmp pair
done:   jmp finishRow
.endmacro

        .code
ntscThree: kernel TV_NTSC, 3
palThree:  kernel TV_PAL, 3
ntscFour:  kernel TV_NTSC, 4
palFour:   kernel TV_PAL, 4

.proc finishRow
        dec rowsToColour
        bne :+
        putWord VDSLST, footerDli
:       pla
        tax
        pla
        rti
.endproc

gold:   .word HEADER_GOLD

; Ends the header's band and chooses the kernel.
.proc fieldDli
        pha
        txa
        pha
        lda #BLACK
        sta WSYNC
        sta COLBK
        ldx tv
        copy COLPF0, {pf0,x}    ; the header has had it until now
        lda fourRegisters
        asl
        ora tv
        tax
        copy VDSLST, {kernelLow,x}
        copy VDSLST+1, {kernelHigh,x}
        pla
        tax
        pla
        rti

pf0:        .word PF0_EVEN
kernelLow:  .lobytes ntscThree, palThree, ntscFour, palFour
kernelHigh: .hibytes ntscThree, palThree, ntscFour, palFour
.endproc

; The frame starts as an even line, and would stay so without the DLIs.
.proc beginBoard
        lda gold,x
        clc
        adc hueShift
        sta COLPF0
        copy COLPF1, {pf1,x}
        copy COLPF2, {pf2,x}
        copy COLPF3, {pf3,x}
        put COLPM0, WHITE
        put COLPM1, BLACK
        put CHBASE, >evenSet
        putWord VDSLST, fieldDli
        jsr countScreenRows
        stx rowsToColour
        rts

pf1:    .word PF1_EVEN
pf2:    .word PF2_EVEN
pf3:    .word PF3_EVEN
.endproc

; In X.
.proc countScreenRows
        ldx #SCREEN_ROWS
        lda inset
        beq :+
        ldx #INSET_ROWS
:       rts
.endproc

; Makes the two character sets. The even one begins as the font, because the header uses it too.
.proc prepareDisplay
        ldx #0
:       copy {evenSet,x}, {font,x}
        copy {evenSet+$100,x}, {font+$100,x}
        inx
        bne :-

        put count, 0            ; the tile; X runs through its glyphs' rows
tile:   ldy count
        lda tileNames,y
        .repeat 3
          asl                   ; eight bytes a glyph; the ink bits drop out
        .endrepeat
        tay
:       copy {evenSet,y}, {evenGlyphs,x}
        copy {oddSet,y}, {oddGlyphs,x}
        iny
        inx
        txa
        and #7
        bne :-
        inc count
        cpx #TILE_GLYPHS * 8
        bne tile
        rts
.endproc

.proc drawBoard
        lda newBoard
        beq :+
        jsr layOut
:       ldx #1
:       jsr followCursor
        jsr drawScrollArrows
        dex
        bpl :-
        jsr drawPointer
        jmp drawTiles
.endproc

        .zeropage
firstColumn: .res 1             ; of the screen, for a board that is smaller
firstRow:    .res 1
screenSize:  .res 2

        .code
; Centres a small board on the screen, and the screen on the cursor of a large one.
.proc layOut
        lda #0
        ldx #SCREEN_COLUMNS * SCREEN_ROWS
:       sta boardText-1,x
        dex
        bne :-

        put screenSize, SCREEN_COLUMNS
        jsr countScreenRows
        stx screenSize+1
        ldx #1
axis:   lda boardWidth,x
        cmp screenSize,x
        bcc :+
        lda screenSize,x
:       sta viewColumns,x
        lda screenSize,x
        sec
        sbc viewColumns,x
        lsr
        sta firstColumn,x
        lda screenSize,x
        lsr
        jsr cursorLess
        sta viewLeft,x
        dex
        bpl axis

        ; A late CHBASE spoils the two leftmost columns, so for that experiment the board goes there.
        lda fourRegisters
        beq :+
        put firstColumn, 0

:       lda #CELL_CLOCKS
        sta cellClocks
        ldx firstColumn
        jsr multiply
        adc #PLAYFIELD_LEFT
        sta originClock
        lda #CELL_LINES
        sta cellLines
        ldx firstRow
        jsr multiply
        adc #BOARD_LINE
        ldx inset
        beq :+
        adc #INSET_GAP
:       sta originLine
        rts
.endproc

; A = the cursor's place on axis X less A, or 0 if that is off the board.
.proc cursorLess
        sta count
        lda cursorX,x
        sec
        sbc count
        bcs :+
        lda #0
:       rts
.endproc

; Scrolls axis X no further than it takes to keep the margin.
.proc followCursor
        lda screenSize,x
        sec
        sbc #SCROLL_MARGIN + 1
        jsr cursorLess
        cmp viewLeft,x
        bcc :+
        sta viewLeft,x
:       lda #SCROLL_MARGIN
        jsr cursorLess
        jsr scrollNoFurther
        lda boardWidth,x
        sec
        sbc viewColumns,x
scrollNoFurther:
        cmp viewLeft,x
        bcs :+
        sta viewLeft,x
:       rts
.endproc

; In the footer's corners, for each way on axis X in which the board goes on.
.proc drawScrollArrows
        lda viewLeft,x
        beq :+
        lda backwards,x
:       sta footer,x
        lda boardWidth,x
        sec
        sbc viewColumns,x
        sbc viewLeft,x
        beq :+
        lda forwards,x
:       ldy forwardsColumn,x
        sta footer,y
        rts

backwards:      text 0, "<^"
forwards:       text 0, ">\"
forwardsColumn: .byte textColumns - 1, textColumns - 2
.endproc

.proc drawPointer
        jsr erasePointer
        lda pointer
        cmp #Pointer::Arrow
        bcc done
        sbc #Pointer::Arrow
        asl
        adc #<pointerShapes
        sta source
        lda #0
        adc #>pointerShapes
        sta source+1
        ldy #0
        jsr cursorOnScreen
        sta HPOSP0
        sta HPOSP1
        lda #<-1
        ldx #POINTER_ROWS
        jmp drawPointerRows
done:   rts
.endproc

.proc drawTiles
        putWord dest, boardText
        lda #SCREEN_COLUMNS
        ldx firstRow
        jsr multiply
        adc firstColumn
        sta count
        addTo dest, count
        copy source, viewLeft
        copy row, viewTop
        copy count, viewRows
nextRow:
        lda row
        jsr selectRow
        sta source+1
        ldy viewColumns
        dey
:       lda (source),y
        tax
        copy {(dest),y}, {tileNames,x}
        dey
        bpl :-
        addTo dest, #SCREEN_COLUMNS
        inc row
        dec count
        bne nextRow
        rts
.endproc
