; What both games' screens share: a band with the header, the board, and a band with the footer.
;
; A game supplies:
;   fullList        its display list, which ends with bottomOfScreen
;   insetList       the same, with INSET_LINES left out above and below
;   HEADER_MOVES    0 if fullList has the header inset too
;   INSET_ROWS      the most rows that insetList has room for
;   HEADER_INK      the colour register of its header
;   WORD_COLUMN     where the header has the status
;   POINTER_STRIDE  bytes from one row of a pointer to the next
;   prepareDisplay  called once
;   beginBoard      called in the vertical blank: sets colours, CHBASE and the first DLI
;   drawBoard       brings the board and the pointer up to date

HEADER_LINE    = 16             ; scan lines
FIELD_LINE     = 36             ; the first below the header's band
INSET_LINES    = 16             ; an NTSC set shows only lines 32 to 223
HEADER_COLUMNS = 20

COUNTER_COLUMN = 1
COUNTER_DIGITS = 5
WORD_LETTERS   = 5
TIMER_COLUMN   = 16
TIMER_DIGITS   = 3
SMILEY_ALONE   = PLAYFIELD_LEFT + 76    ; colour clocks
SMILEY_BY_WORD = PLAYFIELD_LEFT + 58
SMILEY_ROWS    = 8

        .segment "PLAYERS"
playerMemory: .res $200         ; a row is two scan lines
player0:      .res $80          ; the pointer takes two players
player1:      .res $80
              .res $80
player3:      .res $80          ; the smiley

        .zeropage
hueShift:      .res 1           ; added to the header's colours
inset:         .res 1           ; 0 or INSET_LINES
number:        .res 2
pointerTop:    .res 1           ; the rows of player memory that the pointer is in
pointerRows:   .res 1

        .bss
header: .res HEADER_COLUMNS
footer: .res textColumns
digits: .res COUNTER_DIGITS

        .rodata
yellow: .word YELLOW

; `firstDli` is DLI for an interrupt just above the header, or 0.
.macro topOfScreen linesInset, firstDli
        .res  linesInset / 8, BLANK {8}
        .byte BLANK {8} | firstDli
        .byte MODE_7 | LMS, <header, >header
        .byte BLANK {4} | DLI
.endmacro

; The instruction before this one has the DLI for footerDli.
.macro bottomOfScreen list
        .byte BLANK {2}
        .byte MODE_2 | LMS, <footer, >footer
        .byte JVB, <list, >list
        .assert list / $400 = (* - 1) / $400, error, "a display list cannot cross a 1K boundary"
.endmacro

        .code
; In the vertical blank.
.proc beginBoardFrame
        putWord DLISTL, fullList
        lda inset
        beq :+
        putWord DLISTL, insetList
:       lda playersOff
        bne alone
        put DMACTL, PLAYFIELD_DMA | PLAYER_DMA
        put GRACTL, 3
        bne colours
alone:  jsr showPlayfieldAlone

colours:
        lda #0
        ldx status
        cpx #Status::Won
        bcc :+
        lda cyclePhase
        .repeat 4
          asl
        .endrepeat
:       sta hueShift
        ldx tv
        copy COLBK, {navy,x}
        copy COLPM3, {yellow,x}
        jmp beginBoard          ; with tv in X
.endproc

.proc showPlayfieldAlone
        put DMACTL, PLAYFIELD_DMA
        lda #0
        sta GRACTL
        sta GRAFP0
        sta GRAFP1
        sta GRAFP3
        rts
.endproc

.proc footerDli
        pha
        txa
        pha
        ldx tv
        lda navy,x
        sta WSYNC
        sta COLBK
        sta COLPF2              ; mode 2 has PF2 for paper and PF1's brightness for ink
        put COLPF1, WHITE
        put CHBASE, >font
        pla
        tax
        pla
        rti
.endproc

.proc chooseInset
        lda #0
        ldx #(HEADER_LINE + INSET_LINES) / 2 + SMILEY_ROWS
:       sta player3,x
        dex
        bne :-
        ldx boardHeight
        cpx #INSET_ROWS + 1
        bcs :+
        lda #INSET_LINES
:       sta inset
        rts
.endproc

.proc drawPicture
        lda newBoard
        beq :+
        jsr chooseInset
:       jsr drawHeader
        jsr drawBoard
        put newBoard, 0
        rts
.endproc

.proc drawHeader
        .if ::WORD_COLUMN = ::COUNTER_COLUMN
          lda status
          beq :+
          jsr drawStatus
          jmp :++
:         jsr drawCounter
:       .else
          jsr drawCounter
          jsr drawStatus
        .endif
        jsr drawSmiley
        ; falls through
.endproc

.proc drawTimer
        lda seconds
        ldx seconds+1
        jsr findDigits
        ldx #TIMER_DIGITS - 1
:       copy {header+TIMER_COLUMN,x}, {digits+COUNTER_DIGITS-TIMER_DIGITS,x}
        dex
        bpl :-
        rts
.endproc

; From the left, with no leading zeros.
.proc drawCounter
        lda counter
        ldx counter+1
        jsr findDigits
        ldx #0
        ldy #0
skip:   lda digits,x
        cmp #NAME_OF {'0'} | HEADER_INK
        bne next
        inx
        cpx #COUNTER_DIGITS - 1
        bne skip
next:   lda #NAME_OF ' '
        cpx #COUNTER_DIGITS
        bcs :+
        lda digits,x
:       sta header+COUNTER_COLUMN,y
        inx
        iny
        cpy #COUNTER_DIGITS
        bne next
        rts
.endproc

; Fills `digits` with the characters of the number X * 256 + A.
.proc findDigits
        sta number
        stx number+1
        ldx #0
place:  put {digits,x}, NAME_OF {'0'} | HEADER_INK
take:   lda number
        sec
        sbc placeLow,x
        tay
        lda number+1
        sbc placeHigh,x
        bcc placed
        sty number
        sta number+1
        inc digits,x
        bne take
placed: inx
        cpx #COUNTER_DIGITS
        bne place
        rts

placeLow:  .lobytes 10000, 1000, 100, 10, 1
placeHigh: .hibytes 10000, 1000, 100, 10, 1
.endproc

.proc drawStatus
        lda #WORD_LETTERS
        ldx status
        jsr multiply
        tax
        ldy #0
:       copy {header+WORD_COLUMN,y}, {words,x}
        inx
        iny
        cpy #WORD_LETTERS
        bne :-
        rts

words:  text HEADER_INK, "     "
        text HEADER_INK, "WAIT "
        text HEADER_INK, "STUCK"
        text HEADER_INK, "DONE "
        text HEADER_INK, "FAIL "
.endproc

.proc drawSmiley
        lda #SMILEY_ALONE
        .if ::WORD_COLUMN <> ::COUNTER_COLUMN
          ldx status
          beq :+
          lda #SMILEY_BY_WORD
:       .endif
        sta HPOSP3
        .if ::HEADER_MOVES
          lda inset
          lsr
          tay
        .else
          ldy #INSET_LINES / 2
        .endif
        ldx face
        .repeat ::SMILEY_ROWS, faceRow
          copy {player3 + HEADER_LINE / 2 + faceRow,y}, {faces + faceRow * (Face::Won + 1),x}
        .endrepeat
        rts

;               normal   pressed  dead     won
faces:  shapes "..####.. ..####.. ..####.. ..####.."
        shapes ".######. .######. .######. .######."
        shapes "##.##.## ##.##.## #.####.# ........"
        shapes "######## ######## ##.##.## #..##..#"
        shapes "#.####.# ###..### ######## ########"
        shapes "##....## ###..### ##....## #.####.#"
        shapes ".######. .######. ..####.. .#....#."
        shapes "..####.. ..####.. ..####.. ..####.."
.endproc

; A = A * X, for a product below 256. Keeps Y.
.proc multiply
        sta count
        lda #0
        clc
:       dex
        bmi done
        adc count
        bcc :-
done:   rts
.endproc

; The cursor's colour clock if Y is 0, or its scan line if Y is 1, in A.
.proc cursorOnScreen
        lda cursorX,y
        sec
        sbc viewLeft,y
        tax
        lda cellClocks,y
        jsr multiply
        clc
        adc originClock,y
        rts
.endproc

.proc erasePointer
        ldx pointerTop
        ldy pointerRows
        beq done
        lda #0
:       sta player0,x
        sta player1,x
        inx
        dey
        bne :-
done:   rts
.endproc

; Draws X rows from `source`, A rows below the cursor's top. A row is a byte for each of the two
; players, and the next is POINTER_STRIDE further on.
.proc drawPointerRows
        stx pointerRows
        sta pointerTop
        ldy #1
        jsr cursorOnScreen
        lsr
        clc
        adc pointerTop
        sta pointerTop
        tax
        copy count, pointerRows
next:   ldy #0
        copy {player0,x}, {(source),y}
        iny
        copy {player1,x}, {(source),y}
        addTo source, #POINTER_STRIDE
        inx
        dec count
        bne next
        rts
.endproc
