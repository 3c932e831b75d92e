; The course of an exported game: title, play, ending, and play again.
;
; A game supplies:
;   setUpCell       given a byte of puzzleCells in A, its column in Y and its row selected; keeps Y
;   beginGame       called before the first cell, and finishSetUp after the last
;   obey            acts on the input that nextInput found, and updates the picture
;   lookAround      the same, once the game is over
;   escape          acts on the Esc key
;   beginScan, lightNextStop, showStop and takeStop, for play with one button

; A change of the whole board is a flash, and there must be fewer than three a second.
CALM_FRAMES   = 24
ENDING_FRAMES = 60              ; for which an ending is shown before the button counts
CYCLE_FRAMES  = 24

MESSAGE_COLUMN  = 2             ; the footer's corners are left for the scroll arrows
MESSAGE_COLUMNS = textColumns - 2 * MESSAGE_COLUMN

.macro say message
        lda #<message
        ldx #>message
        jsr drawMessage
.endmacro

        .zeropage
clockRunning: .res 1
clockPart:    .res 2            ; of a second, in 65536ths
secondsDue:   .res 1
cycleIn:      .res 1
puzzleCell:   .res 2

        .rodata
noMessage:    centred MESSAGE_COLUMNS, 0, ""
againMessage: centred MESSAGE_COLUMNS, 0, "PRESS FIRE TO PLAY AGAIN"
onMessage:    centred MESSAGE_COLUMNS, 0, "PRESS FIRE TO GO ON"

; A frame in 65536ths of a second: NTSC shows 59.923 a second, and PAL 49.861.
frameTimeLow:  .lobytes 1094, 1314
frameTimeHigh: .hibytes 1094, 1314

        .code
.proc playGame
        .import __VIEW_START__
        lda #>__VIEW_START__
        ldx #1
        jsr clearPages
        inc newBoard
        lda skipTitle
        bne again
        put showing, Showing::Title
        inc idle
title:  jsr watchForHold
        bcs again
        jsr nextInput
        bcc title
        jsr wasTapped
        bcc title

again:  put idle, 0
        jsr setUp
        jmp wait
next:   jsr drawPicture
wait:   jsr showTime
        jsr nextInput
        bcs act
        lda status
        cmp #Status::Won
        bcs rest
        jsr scanIsDue
        bcc rest
        jsr lightNextStop
        jsr showStop
        jmp next
rest:   put idle, 1
        bne wait

act:    put idle, 0
        lda wentDown
        and #CONSOLE
        bne leave
        lda status
        cmp #Status::Won
        bcs over
        jsr takeInput
        jmp next

over:   jsr lookAround
        lda calmFrames          ; a hasty second tap must not wipe the ending away
        bne next
        jsr wasTapped
        bcc next
        lda puzzleExit+1
        beq again
        ; falls through
.endproc

; To the disk's menu, or else to the title.
.proc leave
        lda puzzleExit+1
        beq :+
        jmp (puzzleExit)
:       jmp start
.endproc

.proc takeInput
        lda wentDown
        and #ESCAPE
        beq :+
        jmp escape
:       lda scanFrames
        bne :+
        jmp obey
:       jsr wasTapped
        bcc done
        jsr takeStop
        jsr restartScanTimer
        lda status
        cmp #Status::Won
        bcs done
        jmp showStop
done:   rts
.endproc

; Puts the words at X * 256 + A in the footer, and lights the litStop.
.proc drawStops
        jsr drawMessage
        ldx litStop
        ldy #MESSAGE_COLUMN
next:   lda footer,y
        beq space
        cpx #0
        bne :+
        ora #INVERSE
        sta footer,y
:       lda footer+1,y
        bne space
        dex
space:  iny
        cpy #MESSAGE_COLUMN + MESSAGE_COLUMNS
        bne next
        rts
.endproc

; Steps round A stops.
.proc advanceStop
        inc litStop
        cmp litStop
        bne :+
        put litStop, 0
:       rts
.endproc

.proc setUp
        jsr waitForCalm
        lda #0
        sta clockRunning
        sta clockPart
        sta clockPart+1
        sta secondsDue
        sta seconds
        sta seconds+1
        sta counter
        sta counter+1
        sta face
        sta status
        ldx #puzzleStartY - puzzleWidth
:       copy {boardWidth,x}, {puzzleWidth,x}    ; the size and the cursor
        dex
        bpl :-
        say noMessage
        jsr beginGame

        putWord puzzleCell, puzzleCells
        put row, 0
nextRow:
        lda row
        jsr selectRow
        ldy #0
:       lda (puzzleCell),y
        jsr setUpCell
        iny
        cpy boardWidth
        bne :-
        addTo puzzleCell, boardWidth
        inc row
        lda row
        cmp boardHeight
        bne nextRow

        jsr finishSetUp
        jsr restartScanTimer
        beq :+
        jsr beginScan
        jsr showStop
:       jsr drawPicture
        put showing, Showing::Board
        rts
.endproc

; Runs `routine` for each cell, with its row selected and its column in Y, which it must keep.
.macro forEachCell routine
        .local nextRow, next
        copy row, boardHeight
nextRow:
        dec row
        lda row
        jsr selectRow
        ldy boardWidth
        dey
next:   jsr routine
        dey
        bpl next
        lda row
        bne nextRow
.endmacro

; Selects the cursor's row, and puts its column in Y and its tile in A.
.proc tileAtCursor
        lda cursorY
        jsr selectRow
        ldy cursorX
        lda (tileRow),y
        rts
.endproc

; Ends the game with status A and face X.
.proc endGame
        sta status
        stx face
        lda #0
        sta clockRunning
        sta gripped
        sta cyclePhase
        put cycleIn, CYCLE_FRAMES
        lda puzzleExit+1
        bne :+
        say againMessage
        rts
:       say onMessage
        rts
.endproc

.proc holdEnding
        put calmFrames, ENDING_FRAMES
        rts
.endproc

; Comes before each change of the whole board.
.proc waitForCalm
        lda calmFrames
        bne waitForCalm
        put calmFrames, CALM_FRAMES
        rts
.endproc

.proc drawMessage
        sta source
        stx source+1
        ldy #MESSAGE_COLUMNS - 1
:       copy {footer+MESSAGE_COLUMN,y}, {(source),y}
        dey
        bpl :-
        rts
.endproc

.proc showTime
        lda secondsDue
        beq done
        dec secondsDue
        lda seconds
        cmp #<mostSeconds
        lda seconds+1
        sbc #>mostSeconds
        bcs done
        incWord seconds
        jmp drawTimer
done:   rts
.endproc

; In the vertical blank.
.proc stepTimers
        lda calmFrames
        beq :+
        dec calmFrames
:       dec cycleIn
        bne :+
        put cycleIn, CYCLE_FRAMES
        inc cyclePhase
:       lda clockRunning
        beq done
        ldx tv
        lda clockPart
        clc
        adc frameTimeLow,x
        sta clockPart
        lda clockPart+1
        adc frameTimeHigh,x
        sta clockPart+1
        bcc done
        inc secondsDue
done:   rts
.endproc
