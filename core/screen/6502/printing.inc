; Writes the menu's text a row at a time, over what was there, so that nothing flickers.

        .export textRows = 22, lineBreak = $40, textEnd = $80

        .zeropage
source: .res 2
dest:   .res 2
count:  .res 1
column: .res 1

number: .res 2

        .bss
        .export menuText
menuText: .res textRows * textColumns

.macro textLine words
        text 0, words
        .byte lineBreak
.endmacro

.macro string words
        text 0, words
        .byte textEnd
.endmacro

.macro print words
        .local at
        .pushseg
        .rodata
at:     string words
        .popseg
        putWord source, at
        jsr printLine
.endmacro

        .code
; Goes to the first row.
.proc beginText
        putWord dest, menuText
        jmp beginRow
.endproc

; Blanks the rest of the row, and goes to the next.
.proc endRow
        lda #textColumns
        jsr padTo
        addTo dest, #textColumns
        ; falls through
.endproc

.proc beginRow
        ldy #0
        put {(dest),y}, NAME_OF ' '
        put column, 1
        rts
.endproc

; Prints spaces up to column A.
.proc padTo
        sta count
:       lda column
        cmp count
        bcs done
        lda #NAME_OF ' '
        jsr printLetter
        jmp :-
done:   rts
.endproc

; Prints A if the row has room. Keeps X.
.proc printLetter
        ldy column
        cpy #textColumns
        bcs :+
        sta (dest),y
        inc column
:       rts
.endproc

; Prints from `source`, and leaves it past the lineBreak or textEnd, which is then in A. Keeps X.
.proc printLine
        ldy #0
        lda (source),y
        incWord source
        cmp #lineBreak
        bcs :+
        jsr printLetter
        jmp printLine
:       rts
.endproc

; Fills X rows with the text at `source`, or as much of it as they hold.
.proc printRows
line:   jsr printLine
        cmp #textEnd
        beq blankRows
        jsr endRow
        dex
        bne line
        rts
.endproc

; Ends X rows, the first being this one.
.proc blankRows
        jsr endRow
        dex
        bne blankRows
        rts
.endproc

; Prints the string that X others come before, from `source` on.
.proc printNth
        ldy #0
skip:   dex
        bmi printLine
:       lda (source),y
        incWord source
        cmp #textEnd
        bne :-
        beq skip
.endproc

; Prints A.
.proc printByte
        ldx #0
        ; falls through
.endproc

; Prints X * 256 + A, which is below 1000.
.proc printNumber
        sta number
        stx number+1
        put count, 0            ; the digits so far, ORed
        ldx #2
place:  ldy #0
take:   lda number
        sec
        sbc places,x
        bcs :+
        dec number+1
        bmi placed
:       sta number
        iny
        bne take
placed: inc number+1
        tya
        ora count
        sta count
        bne :+
        txa
        bne next                ; a leading zero
:       tya
        ora #NAME_OF '0'
        jsr printLetter
next:   dex
        bpl place
        rts

places: .byte 1, 10, 100
.endproc
