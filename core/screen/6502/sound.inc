; One voice, stepped by the vertical blank. A sound is a list of notes, closed by endOfSound.

; Distortions, numbered as in BASIC.
BUZZ  = 6
NOISE = 8
PURE  = 10

.macro note frames, pitch, distortion, volume
        .byte frames, pitch, distortion * 16 + (volume)
.endmacro
NOTE_SIZE = 3

.macro endOfSound
        note 0, 0, 0, 0
.endmacro

; Replaces whatever is playing.
.macro play sound
        lda #<sound
        ldx #>sound
        jsr startSound
.endmacro

        .zeropage
nextNote:   .res 2
noteFrames: .res 1              ; 0 when nothing is playing

        .code
.proc startSound
        ldy #0                  ; keeps the vertical blank from reading half an address
        sty noteFrames
        sta nextNote
        stx nextNote+1
        inc noteFrames
        rts
.endproc

.proc continueSound
        lda noteFrames
        beq done
        dec noteFrames
        bne done
        ldy #0
        copy noteFrames, {(nextNote),y}
        iny
        copy AUDF1, {(nextNote),y}
        iny
        copy AUDC1, {(nextNote),y}
        addTo nextNote, #NOTE_SIZE
done:   rts
.endproc
