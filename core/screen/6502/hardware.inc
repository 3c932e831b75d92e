; The registers that we use, under their usual names, and the macros that go with them.

; GTIA
HPOSP0  = $D000
HPOSP1  = $D001
HPOSP3  = $D003
GRAFP0  = $D00D
GRAFP1  = $D00E
GRAFP3  = $D010
TRIG0   = $D010                 ; read: 0 while the button is down
COLPM0  = $D012
COLPM1  = $D013
PAL     = $D014                 ; read: bits 1 to 3 are clear on a PAL machine
COLPM3  = $D015
COLPF0  = $D016
COLPF1  = $D017
COLPF2  = $D018
COLPF3  = $D019
COLBK   = $D01A
PRIOR   = $D01B
GRACTL  = $D01D
CONSOL = $D01F                  ; read: bits 0 to 2 are clear while START, SELECT and OPTION are down

; POKEY
AUDF1   = $D200
AUDC1   = $D201
AUDCTL  = $D208
KBCODE = $D209                  ; read: the last key
RANDOM = $D20A                  ; read
SKSTAT = $D20F                  ; read: bit 2 is clear while a key is down
IRQEN   = $D20E
SKCTL   = $D20F

; PIA
PORTA   = $D300
PORTB   = $D301
PACTL   = $D302
PBCTL   = $D303

; ANTIC
DMACTL  = $D400
CHACTL  = $D401
DLISTL  = $D402
PMBASE  = $D407
CHBASE  = $D409
WSYNC   = $D40A
VCOUNT  = $D40B
NMIEN   = $D40E
NMIST   = $D40F                 ; read
NMIRES  = $D40F                 ; write

NMI_VECTOR = $FFFA
IRQ_VECTOR = $FFFE

; PORTB, on an XL or XE. A 400 or 800 has joysticks there, and takes no notice.
BASIC_OFF = $02
OS_ALONE  = $FF

; DMACTL
PLAYFIELD_DMA = $22             ; display list and normal width
PLAYER_DMA    = $0C             ; players and missiles, two scan lines a row

; Display-list instructions
DLI     = $80
LMS     = $40
JVB     = $41
MODE_2  = $02                   ; text, 40 columns
MODE_6  = $06                   ; text, 20 columns
MODE_7  = $07                   ; text, 20 columns, double height
MODE_D  = $0D                   ; 160 pixels in four colours, two scan lines high
.define BLANK(lines) (lines - 1) * 16

; In modes 6 and 7, a character's top bits choose its colour register.
INK_PF0 = $00
INK_PF1 = $40
INK_PF2 = $80
INK_PF3 = $C0

; In mode 2, the top bit swaps ink and paper.
INVERSE = $80

PLAYFIELD_LEFT = 48             ; the first colour clock of a normal playfield

; A colour code gives different hues on the two standards, so each colour is a pair of codes.
; Stored with .word, the pair is indexed by `tv`.
TV_NTSC = 0
TV_PAL  = 1
.define COLOUR(onPal, onNtsc) onPal * 256 + onNtsc

.macro put address, value
        lda #value
        sta address
.endmacro

.macro putWord address, value
        put address, <(value)
        put address+1, >(value)
.endmacro

.macro copy address, from
        lda from
        sta address
.endmacro

; `amount` is an operand: #40, or a variable.
.macro addTo word, amount
        .local done
        lda word
        clc
        adc amount
        sta word
        bcc done
        inc word+1
done:
.endmacro

.macro incWord word
        .local done
        inc word
        bne done
        inc word+1
done:
.endmacro

.macro decWord word
        .local low
        lda word
        bne low
        dec word+1
low:    dec word
.endmacro
