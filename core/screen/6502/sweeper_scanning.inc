; Sweeper with one button: a row, a tile in it, and what to do there. Open cells are passed over.

.enum Choosing
        Row
        Column
        Deed
.endenum
MARKER_STOPS = 3
STOPS        = 5

        .zeropage
choosing: .res 1

        .rodata
rowMessage:    centred MESSAGE_COLUMNS, 0, "CHOOSE A ROW"
columnMessage: centred MESSAGE_COLUMNS, 0, "CHOOSE A TILE"
stopNames:     centred MESSAGE_COLUMNS, 0, "SWEEP  FLAG  PLAIN  BACK  QUIT"

        .code
; From the cursor's row.
.proc beginScan
        put choosing, Choosing::Row
        dec cursorY
        ; falls through
.endproc

; Some row always has a shut cell, if only a mine.
.proc lightNextRow
        inc cursorY
        lda cursorY
        cmp boardHeight
        bcc :+
        put cursorY, 0
:       put cursorX, <-1
        jsr findShutCell
        bcs lightNextRow
        rts
.endproc

; Moves the cursor on to the next shut cell of its row, or sets the carry.
.proc findShutCell
        jsr tileAtCursor
next:   iny
        cpy boardWidth
        bcs done
        lda (tileRow),y
        cmp #Tile::Covered
        bcc next
        cmp #Tile::Hole
        bcs next
        sty cursorX
done:   rts
.endproc

.proc lightNextStop
        play moveSound
        ldx choosing
        beq lightNextRow
        dex
        bne :+
        jsr findShutCell
        bcs beginScan
        rts
:       lda #STOPS
        jmp advanceStop
.endproc

.proc showStop
        put pointer, Pointer::Arrow
        ldx choosing
        bne :+
        say rowMessage
        rts
:       dex
        bne :+
        say columnMessage
        rts
:       lda litStop
        cmp #MARKER_STOPS
        bcs :+
        adc #Pointer::Broom
        sta pointer
:       lda #<stopNames
        ldx #>stopNames
        jmp drawStops
.endproc

.proc takeStop
        lda choosing
        cmp #Choosing::Deed
        beq deed
        inc choosing
        put litStop, 0
        rts
deed:   lda litStop
        cmp #STOPS - 1
        bne :+
        jmp leave
:       lda pointer             ; which showStop has set
        pha
        jsr letGo
        pla
        jsr dropMarker
        lda status
        bne :+
        jmp beginScan
:       rts
.endproc
