; Keeps a program from a machine that has too little memory for it.

        .include "hardware.inc"
        .include "art.inc"

OS_FONT = $E000
probe   = $CB                   ; two bytes that the OS, DOS and BASIC all leave alone

; Goes on only if there is RAM in page A. Otherwise it shows a line of text, for good.
.macro checkMemory
        .local tooSmall, stay, list, message, enough
        sta probe+1
        lda PORTB               ; an XL's own BASIC lies over the last 8K
        ora #BASIC_OFF
        sta PORTB
        ldy #0
        sty probe
        lda (probe),y
        tax
        put {(probe),y}, $55
        cmp (probe),y
        bne tooSmall
        put {(probe),y}, $AA
        cmp (probe),y
        beq enough

tooSmall:
        sei
        sty NMIEN
        sty COLBK
        sty COLPF2
        put COLPF1, $0E
        put CHBASE, >OS_FONT
        putWord DLISTL, list
        put DMACTL, PLAYFIELD_DMA
stay:   jmp stay

list:   .res 14, BLANK {8}
        .byte MODE_2 | LMS, <message, >message
        .byte JVB, <list, >list
message:
        centred 40, 0, "FLAG DAY NEEDS 48K, AND NO CARTRIDGE"

enough: txa
        sta (probe),y
.endmacro
