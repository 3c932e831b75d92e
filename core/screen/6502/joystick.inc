; The vertical blank queues every change of the joystick, so that none is lost while the main
; program fills an area or redraws the board.

; A reading. The stick's bits are in the order of C++'s Direction.
UP     = %00000001
DOWN   = %00000010
LEFT   = %00000100
RIGHT  = %00001000
STICK  = UP | DOWN | LEFT | RIGHT
BUTTON = %00010000
ESCAPE = %00100000              ; the key
INPUTS = STICK | BUTTON | ESCAPE
REPEAT = %10000000              ; not a change: the stick has been held

ESCAPE_CODE  = $1C
FIRST_REPEAT = 16               ; frames
NEXT_REPEAT  = 7
QUEUE_SIZE   = 16

        .zeropage
lastReading: .res 1
repeatIn:    .res 1
hearsEscape: .res 1             ; only in play: at other times the app keeps Esc for itself
queueHead:   .res 1             ; only the vertical blank moves the head, and only nextInput the tail
queueTail:   .res 1

; What nextInput found.
reading:     .res 1
before:      .res 1
wentDown:    .res 1             ; the bits that are newly set
wentUp:      .res 1

gripped:     .res 1             ; the button is down, and letting go will act

        .bss
queue:  .res QUEUE_SIZE

        .code
.proc readJoystick
        lda PORTA
        and #STICK
        ldx TRIG0
        beq :+
        ora #BUTTON
:       eor #STICK | BUTTON     ; the hardware reads 0 for "pushed"
        tax
        lda hearsEscape
        beq :+
        lda SKSTAT
        and #%100
        bne :+
        lda KBCODE
        cmp #ESCAPE_CODE
        bne :+
        txa
        ora #ESCAPE
        tax
:       txa
        cmp lastReading
        beq same
        ldx #FIRST_REPEAT
        bne post

same:   and #STICK
        beq done
        dec repeatIn
        bne done
        ldx queueHead           ; repeats that queued up would carry the cursor too far
        cpx queueTail
        bne later
        lda lastReading
        ora #REPEAT
        ldx #NEXT_REPEAT

post:   stx repeatIn
        ldy queueHead
        sta queue,y
        tax
        iny
        tya
        and #QUEUE_SIZE - 1
        cmp queueTail
        beq done                ; full: the change is seen again on the next frame
        sta queueHead
        txa
        and #INPUTS
        sta lastReading
done:   rts

later:  inc repeatIn
        rts
.endproc

; Takes the next reading, and sets the carry if there was one.
.proc nextInput
        ldx queueTail
        cpx queueHead
        clc
        beq done
        copy before, reading
        copy reading, {queue,x}
        eor before
        and #INPUTS
        tay
        and reading
        sta wentDown
        tya
        and before
        sta wentUp
        inx
        txa
        and #QUEUE_SIZE - 1
        sta queueTail
        sec
done:   rts
.endproc

; Follows the button, and sets the carry when a press has ended.
.proc wasTapped
        lda wentDown
        and #BUTTON
        ora gripped
        sta gripped
        and wentUp
        clc
        beq :+
        put gripped, 0
        sec
:       rts
.endproc
