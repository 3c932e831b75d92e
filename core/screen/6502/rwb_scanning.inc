; Red, White and Blue with one button. A stop stays lit when it is taken, for a second step.

DIRECTION_STOPS = 4
STOPS           = 6

        .rodata
stopNames:      centred MESSAGE_COLUMNS, 0, "UP  RIGHT  DOWN  LEFT  FLIP  QUIT"
stopDirections: .byte UP, RIGHT, DOWN, LEFT

        .code
.proc beginScan
        put litStop, 0
        rts
.endproc

.proc lightNextStop
        lda status
        cmp #Status::Paused
        bne :+
        jmp changeAnswer
:       lda #STOPS
        jmp advanceStop
.endproc

.proc showStop
        lda status
        cmp #Status::Paused
        bne :+
        rts
:       lda #<stopNames
        ldx #>stopNames
        jmp drawStops
.endproc

.proc takeStop
        lda status
        cmp #Status::Paused
        bne :+
        jsr beginScan
        jmp takeAnswer
:       ldx litStop
        cpx #DIRECTION_STOPS
        bcs :+
        lda stopDirections,x
        jmp trySquare
:       bne :+
        jmp flip
:       jmp askToGiveUp
.endproc
