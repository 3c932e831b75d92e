; The vertical blank queues every change of the joystick and the keys, so that none is lost while
; the main program fills an area or redraws the board.

; A reading. The stick's bits are in the order of C++'s Direction.
UP     = %00000001
DOWN   = %00000010
LEFT   = %00000100
RIGHT  = %00001000
STICK  = UP | DOWN | LEFT | RIGHT
BUTTON = %00010000
ESCAPE = %00100000              ; the key
CONSOLE = %01000000             ; START, SELECT or OPTION
INPUTS = STICK | BUTTON | ESCAPE | CONSOLE
REPEAT = %10000000              ; not a change: the stick has been held

FIRST_REPEAT = 16               ; frames
NEXT_REPEAT  = 7
QUEUE_SIZE   = 16

        .zeropage
lastReading: .res 1
repeatIn:    .res 1
keys:        .res 1             ; scratch for readControls
deaf:        .res 1             ; set: nothing counts until all has been let go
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

        .rodata
; The cursor keys, with or without Control, and then Return and Esc.
keyCodes:    .byte $0E, $0F, $06, $07, $0C, $1C
keyReadings: .byte UP, DOWN, LEFT, RIGHT, BUTTON, ESCAPE

; For each value of CONSOL. START, SELECT and OPTION stand for what does their work in the menu.
consoleReadings:
        .repeat 8, up
        .byte (up <> 7) * CONSOLE | (up & 1 = 0) * BUTTON | (up & 2 = 0) * RIGHT | (up & 4 = 0) * UP
        .endrepeat

        .code
; A = all that is down now.
.proc readControls
        lda CONSOL
        and #7
        tax
        copy keys, {consoleReadings,x}
        lda SKSTAT
        and #%100
        bne stick
        lda KBCODE
        and #$3F                ; without Shift and Control
        ldx #keyReadings - keyCodes
:       dex
        bmi stick
        cmp keyCodes,x
        bne :-
        lda keyReadings,x
        ora keys
        sta keys
stick:  lda PORTA
        and #STICK
        ldx TRIG0
        beq :+
        ora #BUTTON
:       eor #STICK | BUTTON     ; the hardware reads 0 for "pushed"
        ora keys
        rts
.endproc

.proc readJoystick
        jsr readControls
        tax
        beq atRest
        bit restFrames+1        ; the press that ends attract mode does nothing else
        bpl :+
        sta deaf
:       ldy #0
        sty restFrames
        sty restFrames+1
        ldy deaf
        bne done
atRest: put deaf, 0
        txa
        cmp lastReading
        beq same
        ldx #FIRST_REPEAT
        bne post

same:   cmp #CONSOLE            ; those keys do not repeat
        bcs done
        and #STICK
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
