; Taking the machine over from the OS. Its ROM stays where it is, because a 400 or 800 has no RAM
; there, but all that it does afterwards is to pass each NMI on.

VDSLST = $0200                  ; where any OS sends a DLI
VVBLKI = $0222                  ; and the vertical blank, with A, X and Y pushed

COLDST = $0244                  ; tells the OS to boot afresh when RESET brings it back
PIA_DIRECTION = $38             ; in PACTL or PBCTL: the port's address sets its directions
PIA_DATA      = $3C

NAVY   = COLOUR $70, $90
YELLOW = COLOUR $EE, $2E
BLACK  = $00
WHITE  = $0E

        .zeropage
tv:     .res 1                  ; TV_NTSC or TV_PAL

        .rodata
navy:   .word NAVY

.macro takeOverMachine
        sei
        cld
        ldx #$FF
        txs
        jsr silenceChips
        jsr switchBasicOff
.endmacro

; The handler ends by going to endVerticalBlank.
.macro takeInterrupts handler
        putWord VVBLKI, handler
        jsr enableInterrupts
.endmacro

        .code
.proc silenceChips
        lda #0
        sta NMIEN
        sta IRQEN
        sta DMACTL
        ldx #GRACTL - HPOSP0
:       sta HPOSP0,x
        dex
        bpl :-
        ldx #AUDCTL - AUDF1
:       sta AUDF1,x
        dex
        bpl :-
        put CHACTL, 2           ; INVERSE inverts
        put SKCTL, 3
        put CONSOL, 8           ; the console keys can be read
        put PACTL, PIA_DIRECTION
        put PORTA, 0            ; the joystick's lines are inputs
        put PACTL, PIA_DATA
        rts
.endproc

.proc switchBasicOff
        put COLDST, 1
        put PBCTL, PIA_DATA
        put PORTB, OS_ALONE
        rts
.endproc

; The 6502's own vectors count only on a machine with no OS, such as the one in the window.
.proc enableInterrupts
        putWord VDSLST, ignoreInterrupt
        putWord NMI_VECTOR, passNmiOn
        putWord IRQ_VECTOR, ignoreInterrupt
        put NMIEN, $C0
        rts
.endproc

; What an OS does, and for a DLI in as many cycles.
.proc passNmiOn
        bit NMIST
        bpl :+
        jmp (VDSLST)
:       pha
        txa
        pha
        tya
        pha
        sta NMIRES
        jmp (VVBLKI)
.endproc

endVerticalBlank:
        pla
        tay
        pla
        tax
        pla
ignoreInterrupt:
        rti

.proc findTv
        ldx #TV_PAL
        lda PAL
        and #%1110
        beq :+
        ldx #TV_NTSC
:       stx tv
        rts
.endproc
