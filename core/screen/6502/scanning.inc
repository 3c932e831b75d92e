; The clock of play with one button: the stops light in turn, and a tap takes the lit one.

HOLD_FRAMES = 55                ; a hold as long as this starts the scan
SCAN_FRAMES = 55                ; about a second on either standard

        .zeropage
heldFrames: .res 1
scanIn:     .res 1

        .code
; In the vertical blank. The scan waits while the button is down.
.proc stepScanTimers
        lda lastReading
        cmp #BUTTON
        beq held
        put heldFrames, 0
        lda scanIn
        beq done
        dec scanIn
done:   rts
held:   inc heldFrames
        ; falls through
.endproc

.proc restartScanTimer
        copy scanIn, scanFrames
        rts
.endproc

; Sets the carry when it is time to light the next stop.
.proc scanIsDue
        clc
        lda scanFrames
        beq done
        ldx scanIn
        bne done
        sta scanIn
        sec
done:   rts
.endproc

; Sets the carry when a hold has just started the scan.
.proc watchForHold
        clc
        lda scanFrames
        bne done
        lda heldFrames
        cmp #HOLD_FRAMES
        bcc done
        put gripped, 0
        put scanFrames, SCAN_FRAMES
        sta scanIn
done:   rts
.endproc
