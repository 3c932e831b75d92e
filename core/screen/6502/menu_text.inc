; Draws the disk's menu.

VALUE_COLUMN = 9

        .rodata
levelNames:     string "EASY, 10X8"
                string "COOL, 14X9"
                string "HARD, 18X11"
dealNames:      string "1987, WHICH MAY HAVE NO WIN"
                string "FAIR"
paceNames:      string "A STEP EVERY SECOND"
                string "A STEP EVERY 2 SECONDS"
                string "A STEP EVERY 3 SECONDS"

        .code
; Begins the next Line with its name, lit if it is the chosen one.
.macro beginLine name
        jsr lightIfChosen
        print name
        lda #VALUE_COLUMN
        jsr padTo
.endmacro

.macro printChoice names, choice
        putWord source, names
        ldx choices+choice
        jsr printNth
        jsr endRow
.endmacro

.proc drawMenu
        jsr beginText
        put nextLine, 0
        print "        BY VICTOR PARADA, 2023"
        jsr endRow
        jsr drawPlayLine
        beginLine " LEVEL"
        printChoice levelNames, Line::Level

        print "       BY HEIDI BRUMBAUGH, 1987"
        jsr endRow
        jsr drawPlayLine
        beginLine " SIZE"
        jsr printSide
        print "X"
        jsr printSide
        jsr endRow
        beginLine " DEAL"
        printChoice dealNames, Line::Deal

        jsr drawPackLines
        put nextLine, Line::Pace
        beginLine " SCAN"
        printChoice paceNames, Line::Pace
        lda scanFrames
        bne :+
        print "  HOLD FIRE TO PLAY WITH ONE BUTTON"
        jmp endRow
:       print "   PRESS FIRE WHEN YOUR LINE IS LIT"
        jmp endRow

printSide:
        lda choices+Line::Size
        clc
        adc #LEAST_SIDE
        jmp printByte
.endproc

.proc drawPackLines
        lda packsAt
        bne :+
        print "          NONE ON THIS DISK"
        jsr endRow
        jsr endRow
        jmp endRow
:       jsr drawPlayLine
        beginLine " PACK"
        ldx #pack
        jsr printTitle
        beginLine " BOARD"
        ldx choices+Line::Board
        inx
        txa
        jsr printByte
        print "/"
        lda counts+Line::Board
        jsr printByte
        print " "
        ldx #board
printTitle:
        jsr findText
        jsr printLine
        jmp endRow
.endproc

.proc drawPlayLine
        beginLine " PLAY"
        ldx nextLine
        dex
        txa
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

.proc lightIfChosen
        lda nextLine
        inc nextLine
        cmp line
        bne :+
        put ink, INVERSE
:       rts
.endproc
