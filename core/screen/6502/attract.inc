; Attract mode spares the tube: when nobody has touched the machine for about ten minutes, the
; picture goes dim and changes its hue every few seconds. The OS's own is not running.

        .rodata
; From COLPM0 to COLBK.
dimLuminances:
        .byte 6, 0, 6, 6, 4, 6, 0, 4, 0

        .code
; Last in the vertical blank. The mode is on while the top bit of restFrames is set.
.proc stepAttractMode
        incWord restFrames
        bne :+
        put restFrames+1, $80
:       ldy #$C0
        lda restFrames+1
        bpl done
        ldx #COLBK - COLPM0
:       lda restFrames+1
        .repeat 4
        asl
        .endrepeat
        ora dimLuminances,x
        sta COLPM0,x
        dex
        bpl :-
        ldy #$40                ; a DLI would put the bright colours back
done:   sty NMIEN
        rts
.endproc
