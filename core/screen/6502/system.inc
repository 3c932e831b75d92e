; Start-up and interrupts. No ROM is called, and nothing is read that was not loaded or set here.

COLDST = $0244                  ; tells the OS to boot afresh when RESET brings it back
PIA_DIRECTION = $38             ; in PACTL or PBCTL: the port's address sets its directions
PIA_DATA      = $3C
ALL_RAM       = $FE             ; in PORTB: no OS, BASIC or self-test ROM

.enum Showing
        Nothing
        Title
        Board
.endenum

        .zeropage
tv:        .res 1               ; TV_NTSC or TV_PAL
showing:   .res 1               ; from the next frame on
frames:    .res 1
dliVector: .res 2
source:    .res 2               ; scratch for the main program, never for interrupts
dest:      .res 2
count:     .res 1
column:    .res 1
row:       .res 1
tileRow:   .res 2               ; see selectRow
truthRow:  .res 2

; An exported board is at most 32 wide, so the rules keep what is hidden further along each page.
TRUTH_OFFSET = $40

        .export start
        .code
.proc start
        sei
        cld
        ldx #$FF
        txs
        jsr silenceChips
        jsr takeOverMemory
        ldx #TV_PAL
        lda PAL
        and #%1110
        beq :+
        ldx #TV_NTSC
:       stx tv
        put truthRow, TRUTH_OFFSET
        put PMBASE, >playerMemory
        put PRIOR, 1            ; players in front of the playfield
        jsr prepareDisplay
        put NMIEN, $C0
        lda puzzleWidth
        beq servePreview
        jmp playGame
.endproc

; Draws whatever C++ asks for.
.proc servePreview
        put showing, Showing::Board
        lda frames
:       cmp frames              ; the vertical blank switches the display on
        beq :-
next:   lda drawWanted
        beq next
        jsr drawPicture
        ldx #0
        lda VCOUNT
        cmp #248 / 2
        bcs inTime
        cmp #HEADER_LINE / 2 - 2
        bcs report
inTime: inx
report: stx drawnInTime
        put drawWanted, 0
        beq next
.endproc

.proc silenceChips
        lda #0
        sta NMIEN
        sta IRQEN
        sta DMACTL
        sta CHACTL
        ldx #GRACTL - HPOSP0
:       sta HPOSP0,x
        dex
        bpl :-
        ldx #AUDCTL - AUDF1
:       sta AUDF1,x
        dex
        bpl :-
        put SKCTL, 3
        put PACTL, PIA_DIRECTION
        put PORTA, 0            ; the joystick's lines are inputs
        put PACTL, PIA_DATA
        rts
.endproc

.proc takeOverMemory
        put COLDST, 1
        put PBCTL, PIA_DATA
        put PORTB, ALL_RAM
        put PBCTL, PIA_DIRECTION
        put PORTB, $FF
        put PBCTL, PIA_DATA
        putWord NMI_VECTOR, nmi
        putWord IRQ_VECTOR, ignoreInterrupt
        lda #0
        ldx #$80
:       sta $00,x
        inx
        bne :-
        .import __CLEARED_START__, __CLEARED_LAST__
        lda #>__CLEARED_START__
        ldx #>(__CLEARED_LAST__ - __CLEARED_START__ + 255)
        ; falls through
.endproc

; Zeroes X pages from page A.
.proc clearPages
        sta dest+1
        lda #0
        sta dest
        tay
next:   .repeat 4
          sta (dest),y
          iny
        .endrepeat
        bne next
        inc dest+1
        dex
        bne next
        rts
.endproc

; Points tileRow and truthRow at row A. Keeps X and Y.
.proc selectRow
        and #tilePages - 1
        clc
        adc #>tiles
        sta tileRow+1
        sta truthRow+1
        rts
.endproc

.proc nmi
        bit NMIST
        bpl verticalBlank
        jmp (dliVector)
.endproc

.proc verticalBlank
        pha
        txa
        pha
        tya
        pha
        sta NMIRES
        inc frames
        lda showing
        beq done
        cmp #Showing::Title
        bne board
        jsr beginTitleFrame
        jmp game
board:  jsr beginBoardFrame
game:   lda puzzleWidth
        beq done
        jsr readJoystick
        jsr continueSound
        jsr stepTimers
done:   pla
        tay
        pla
        tax
        pla
        ; falls through
.endproc

ignoreInterrupt:
        rti
