; The menu's display lists and colours. Each DLI begins a band, and the band that litStop names is
; a bright bar with room round its letters.

PANEL_ROWS = 11                 ; as many as HARD has

        .zeropage
shownList: .res 2               ; 0 until there is something to show
band:      .res 1

        .segment "LISTS"
menuList:
        .res 3, BLANK {8}
        .byte MODE_7 | LMS, <title, >title, BLANK {3} | DLI
        .byte BLANK {2}, MODE_2 | LMS, <menuText, >menuText, BLANK {1} | DLI
        .repeat Line::Count - 1
        .byte BLANK {2}, MODE_2, BLANK {1} | DLI
        .endrepeat
        .byte BLANK {3}, MODE_2, BLANK {4}
        .res PANEL_ROWS, MODE_2
        .byte BLANK {5}, MODE_2, BLANK {2}, MODE_2
        .byte JVB, <menuList, >menuList

pageList:
        .res 3, BLANK {8}
        .byte BLANK {4} | DLI
        .byte BLANK {2}, MODE_2 | LMS, <menuText, >menuText, BLANK {1} | DLI, BLANK {3}
        .res textRows - 1, MODE_2
        .byte JVB, <pageList, >pageList

title:  centred 20, INK_PF0, "FLAG DAY"
        inOne4K title, * - title
        inOne4K menuText, textRows * textColumns

        .rodata
gold:   .word YELLOW
; The letters of each band that is not lit.
inks:   .res Line::Count, WHITE
        .byte $0C

        .code
; In the vertical blank.
.proc beginMenuFrame
        dec framesDue
        lda shownList+1
        beq done
        sta DLISTL+1
        copy DLISTL, shownList
        put DMACTL, PLAYFIELD_DMA
        put CHBASE, >font
        putWord VDSLST, beginBand
        put band, 0
        ldx tv
        copy COLBK, {navy,x}
        sta COLPF2
        copy COLPF0, {gold,x}
done:   rts
.endproc

.proc beginBand
        pha
        txa
        pha
        ldx tv
        lda band
        cmp litStop
        beq lit
        lda navy,x
        pha
        ldx band
        lda inks,x
        bne paint
lit:    lda gold,x
        pha
        lda #BLACK
paint:  sta WSYNC
        sta COLPF1
        pla
        sta COLBK
        sta COLPF2
        inc band
        pla
        tax
        pla
        rti
.endproc
