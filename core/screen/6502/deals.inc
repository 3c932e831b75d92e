; Random boards, put in the PUZZLE segment, and Sweeper's numbers.

        .zeropage
game:       .res 1
cell:       .res 2
cellColumn: .res 1
cellRow:    .res 1
balance:    .res 2              ; as in rwb_rules.inc
anyRed:     .res 1

; Runs `routine` for each cell in reading order, with `cell` pointing at it and 0 in Y.
.macro forEachPuzzleCell routine
        .local nextRow, next
        putWord cell, puzzleCells
        put cellRow, 0
nextRow:
        put cellColumn, 0
next:   ldy #0
        jsr routine
        incWord cell
        inc cellColumn
        lda cellColumn
        cmp puzzleWidth
        bne next
        inc cellRow
        lda cellRow
        cmp puzzleHeight
        bne nextRow
.endmacro

        .rodata
; EASY, COOL and HARD. None has more than 255 cells.
levelWidths:  .byte 10, 14, 18
levelHeights: .byte 8, 9, 11
levelAreas:   .byte 10 * 8, 14 * 9, 18 * 11
levelMines:   .byte 10, 20, 40

        .code
; A = a random number below A. Throwing the others away keeps them all equally likely. Keeps X.
.proc randomBelow
        sta count
:       lda RANDOM
        cmp count
        bcs :-
        rts
.endproc

; Deals level X.
.proc dealSweeper
        copy puzzleWidth, {levelWidths,x}
        lsr
        sta puzzleStartX
        copy puzzleHeight, {levelHeights,x}
        lsr
        sta puzzleStartY
        put puzzleOption, 0
        ldy levelAreas,x
:       sta puzzleCells-1,y
        dey
        bne :-
        copy column, {levelMines,x}
lay:    lda levelAreas,x
        jsr randomBelow
        tay
        lda puzzleCells,y
        bne lay
        put {puzzleCells,y}, Tile::Mine
        dec column
        bne lay
        ; falls through
.endproc

; Adds each mine to the numbers round it.
.proc countMines
        forEachPuzzleCell spread
        rts

spread: lda (cell),y
        cmp #Tile::Mine
        bne done
        lda cell                ; `dest` is the cell above and to the left
        clc
        sbc puzzleWidth
        sta dest
        lda cell+1
        sbc #0
        sta dest+1
        ldx cellRow
        dex
        jsr spreadInRow
        jsr spreadInRow
spreadInRow:
        cpx puzzleHeight        ; -1 is 255, and so off the board too
        bcs passed
        ldy #2
next:   tya
        clc
        adc cellColumn
        sec
        sbc #1
        cmp puzzleWidth
        bcs skip
        lda (dest),y
        and #cellOpen - 1
        cmp #Tile::Open8
        bcs skip
        lda (dest),y
        adc #1
        sta (dest),y
skip:   dey
        bpl next
passed: inx
        addTo dest, puzzleWidth
done:   rts
.endproc

; Deals a board of A squares a side, by the Fair deal if X is 1 and by that of 1987 if it is 0.
; Dealing again until one will do makes all those that will equally likely.
.proc dealRwb
        sta puzzleWidth
        sta puzzleHeight
        stx puzzleOption
again:  jsr randomBelowSide
        sta puzzleStartX
        jsr randomBelowSide
        sta puzzleStartY
        put anyRed, 0
        sta balance+1
        put balance, 2          ; so that -2 to 2 come out as 0 to 4
        forEachPuzzleCell dealSquare
        lda anyRed
        beq again
        lda puzzleOption
        beq done
        lda balance+1
        bne again
        lda balance
        cmp #5
        bcs again
done:   rts

randomBelowSide:
        lda puzzleWidth
        jmp randomBelow

dealSquare:
        lda cellColumn
        cmp puzzleStartX
        bne other
        lda cellRow
        cmp puzzleStartY
        bne other
        put {(cell),y}, squareBlue | squareShown
        rts
other:  lda RANDOM
        and #squareBlue
        sta (cell),y
        bne :+
        ldx #1
        stx anyRed
:       eor cellColumn
        eor cellRow
        lsr
        bcc :+
        incWord balance
        rts
:       decWord balance
        rts
.endproc
