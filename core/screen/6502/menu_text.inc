; Draws the disk's menu: a row for each Line, a panel about what is chosen, and two rows of help.

TILE = 64                       ; the character after the font's last

        .segment "FONT"
        glyphs "#######", "#######", "#######", "#######", "#######", "#######", "#######"

        .rodata
entryNames: string "SWEEPER"
            string "RED, WHITE AND BLUE"
            string "RED, WHITE AND BLUE, 1987"
levelNames: string "EASY, 10X8"
            string "COOL, 14X9"
            string "HARD, 18X11"
paceNames:  string "A STEP EVERY SECOND"
            string "A STEP EVERY 2 SECONDS"
            string "A STEP EVERY 3 SECONDS"

rwbWords:   textLine "       BY HEIDI BRUMBAUGH, 1987"
            textLine ""
            textLine ""
            textLine "        TURN EVERY SQUARE BLUE."
            string ""
dealWords:  string " EVERY BOARD OF THIS DEAL HAS A WIN."
            string " AS IN 1987, A BOARD MAY HAVE NO WIN."

        .code
; Prints the string that X others come before.
.macro printOneOf names
        putWord source, names
        jsr printNth
.endmacro

.proc drawMenu
        jsr beginText
        jsr drawGameLine
        jsr drawLevelLine
        jsr drawPlayLine
        lda scanFrames
        beq :+
        print "SCAN     "
        ldx choices+Choice::Pace
        printOneOf paceNames
:       jsr endRow
        jsr drawPanel
        print "SELECT GAME, OPTION LEVEL, START PLAYS"
        jsr endRow
        lda scanFrames
        bne :+
        print "  HOLD FIRE TO PLAY WITH ONE BUTTON"
        jmp endRow
:       print "   PRESS FIRE WHEN YOUR LINE IS LIT"
        jmp endRow
.endproc

.proc drawGameLine
        print "GAME  <> "
        ldx entry
        cpx #Entry::FirstPack
        bcs :+
        printOneOf entryNames
        jmp endRow
:       ldx #pack
        ; falls through
.endproc

; Ends the row with the title of the record whose pointer is at X.
.proc printTitle
        jsr findText
        jsr printLine
        jmp endRow
.endproc

.proc drawLevelLine
        lda entry
        cmp #Entry::FirstPack
        bcs inPack
        print "LEVEL ^\ "
        lda entry
        bne rwb
        ldx choices+Choice::Level
        printOneOf levelNames
        jmp endRow

rwb:    jsr printSide
        print "X"
        jsr printSide
        jmp endRow
printSide:
        lda choices+Choice::Size
        clc
        adc #LEAST_SIDE
        jmp printByte

inPack: print "BOARD ^\ "
        ldx choices+Choice::Board
        inx
        txa
        jsr printByte
        print "/"
        lda counts+Choice::Board
        jsr printByte
        print " "
        ldx #board
        jmp printTitle
.endproc

.proc drawPlayLine
        print "PLAY     "
        jsr findBest
        ldy #0
        lda (source),y
        sec
        sbc #1
        pha
        iny
        lda (source),y
        sbc #0
        tax
        bmi none
        print "BEST TIME "
        pla
        jsr printNumber
        jmp endRow
none:   pla
        jmp endRow
.endproc

; A byline, and PANEL_ROWS more.
.proc drawPanel
        lda entry
        beq drawSweeperPanel
        cmp #Entry::FirstPack
        bcs inPack
        putWord source, rwbWords
        ldx #5
        jsr printRows
        ldx entry
        dex
        printOneOf dealWords
        ldx #PANEL_ROWS + 1 - 5
        jmp blankRows

inPack: ldx #board
        jsr findText
        ldy #0
:       lda (source),y          ; past the title, which has a line break after it
        incWord source
        cmp #lineBreak
        bne :-
        ldx #PANEL_ROWS + 1
        jmp printRows
.endproc

; The level's covered board, in the middle.
.proc drawSweeperPanel
        print "        BY VICTOR PARADA, 2023"
        jsr endRow
        ldx choices+Choice::Level
        put cellRow, 0
row:    lda cellRow
        cmp levelHeights,x
        bcs :++
        lda #textColumns
        sec
        sbc levelWidths,x
        lsr
        jsr padTo
        copy cellColumn, {levelWidths,x}
:       lda #TILE
        jsr printLetter
        dec cellColumn
        bne :-
:       jsr endRow
        inc cellRow
        lda cellRow
        cmp #PANEL_ROWS
        bne row
        rts
.endproc
