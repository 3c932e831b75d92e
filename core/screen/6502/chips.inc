; Taking the machine over from the OS. No ROM is called afterwards.

COLDST = $0244                  ; tells the OS to boot afresh when RESET brings it back
PIA_DIRECTION = $38             ; in PACTL or PBCTL: the port's address sets its directions
PIA_DATA      = $3C
ALL_RAM       = $FE             ; in PORTB: no OS, BASIC or self-test ROM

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
        jsr switchRomsOff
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
        put PACTL, PIA_DIRECTION
        put PORTA, 0            ; the joystick's lines are inputs
        put PACTL, PIA_DATA
        rts
.endproc

.proc switchRomsOff
        put COLDST, 1
        put PBCTL, PIA_DATA
        put PORTB, ALL_RAM
        put PBCTL, PIA_DIRECTION
        put PORTB, $FF
        put PBCTL, PIA_DATA
        rts
.endproc

.proc findTv
        ldx #TV_PAL
        lda PAL
        and #%1110
        beq :+
        ldx #TV_NTSC
:       stx tv
        rts
.endproc
