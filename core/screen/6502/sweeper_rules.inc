; Sweeper under Atari rules: the 6502's copy of core/sweeper. The tiles on show are the state of
; play, and truthRow has what a dig would find.

        .zeropage
startMarked: .res 1
pending:     .res 2             ; just past the top of floodStack
floodColumn: .res 1
rowsLeft:    .res 1

        .segment "SCRATCH"
floodStack: .res 2 * 32 * 32    ; opened cells with no mine near, whose neighbours are yet to open
        .assert <floodStack = 0, error, "the stack's pointer carries only after a pair"

        .code
; The flood fill looks one cell past each edge, and must not find a covered tile there.
.proc beginGame
        lda #<-1
        jsr clearRow
        ldx boardHeight
:       txa
        jsr clearRow
        dex
        bpl :-
        copy startMarked, puzzleOption
        put pointer, Pointer::Arrow
        inc newBoard            ; scrolls back to the start
        play dealSound
        rts

clearRow:
        jsr selectRow
        ldy boardWidth
        lda #Tile::Open0
:       sta (tileRow),y
        dey
        bpl :-
        sta (tileRow),y         ; column -1 is the last byte of the page
        rts
.endproc

.proc setUpCell
        cmp #cellOpen
        bcc shut
        sbc #cellOpen
        sta (truthRow),y
        sta (tileRow),y
        rts
shut:   sta (truthRow),y
        cmp #Tile::Mine
        beq :+
        incWord counter
:       put {(tileRow),y}, Tile::Covered
        rts
.endproc

.proc finishSetUp
        inc clockRunning
        ; falls through
.endproc

; The start cell has its mark while it is a plain tile and nothing has been dug.
.proc updateStartMark
        lda puzzleStartY
        jsr selectRow
        ldy puzzleStartX
        lda (tileRow),y
        cmp #Tile::Covered
        beq plain
        cmp #Tile::Start
        bne done
plain:  lda startMarked
        clc
        adc #Tile::Covered
        .assert Tile::Start = Tile::Covered + 1, error
        sta (tileRow),y
done:   rts
.endproc

.proc obey
        lda wentDown
        and #BUTTON
        beq stick
        sta gripped
        put face, Face::Pressed
        jsr tileAtCursor
        cmp #Tile::Covered
        bcc stick
        cmp #Tile::Hole
        beq stick
        put pointer, Pointer::Broom

stick:  lda pointer
        cmp #Pointer::Arrow
        bne marker
        jsr lookAround
        bcc button
        jsr letGo               ; the button was held on an open cell, and the cursor has left it
        jmp button
marker: jsr stepMarker

button: lda wentUp
        and gripped
        beq done
        lda pointer
        pha
        jsr letGo
        pla
        jmp dropMarker
done:   rts
.endproc

escape = leave

.proc letGo
        put gripped, 0
        put face, Face::Normal
        put pointer, Pointer::Arrow
        rts
.endproc

; Moves the cursor in eight directions, and sets the carry if it moved.
.proc lookAround
        lda reading
        bmi :+
        lda wentDown
:       sta count               ; the directions, shifted out two at a time
        ldy #0                  ; steps taken
        ldx #1                  ; the axis: up and down come first
axis:   lsr count
        bcc :+
        lda cursorX,x
        beq :+
        dec cursorX,x
        iny
:       lsr count
        bcc :+
        lda cursorX,x
        adc #0
        cmp boardWidth,x
        beq :+
        sta cursorX,x
        iny
:       dex
        bpl axis
        cpy #1
        bcc done
        play moveSound
        sec
done:   rts
.endproc

; Each push from the centre steps broom, flag, plain tile, broom.
.proc stepMarker
        lda before
        and #STICK
        bne done
        lda wentDown
        and #STICK
        beq done
        ldx pointer
        inx
        cpx #Pointer::PlainTile + 1
        bne :+
        ldx #Pointer::Broom
:       stx pointer
        play markerSound
done:   rts
.endproc

; Does what pointer A does.
.proc dropMarker
        cmp #Pointer::Broom
        beq dig
        bcc done                ; the arrow, on an open cell
        tax
        jsr tileAtCursor
        lda #Tile::Flag
        cpx #Pointer::Flag
        beq :+
        lda #Tile::Covered
:       sta (tileRow),y
        jmp updateStartMark
done:   rts
.endproc

; A flag does not protect its cell.
.proc dig
        put startMarked, 0
        jsr updateStartMark
        jsr tileAtCursor
        lda (truthRow),y
        cmp #Tile::Mine
        beq lose

        putWord pending, floodStack
        copy row, cursorY
        jsr openCell
        play floodSound
        jsr flood
        play digSound
        lda counter
        ora counter+1
        beq win
        rts
.endproc

.proc lose
        put {(tileRow),y}, Tile::Exploded
        play explosionSound
        jsr drawPicture         ; at once; finding the other mines takes a few frames
        forEachCell showMine
        lda #Status::Lost
        ldx #Face::Dead
        jsr endGame
        jmp holdEnding

showMine:
        lda (tileRow),y
        cmp #Tile::Exploded
        beq done
        lda (truthRow),y
        cmp #Tile::Mine
        bne done
        sta (tileRow),y
done:   rts
.endproc

.proc win
        play winSound
        jsr drawPicture
        forEachCell flagMine
        lda #Status::Won
        ldx #Face::Won
        jsr endGame
        jmp holdEnding

flagMine:
        lda (truthRow),y
        cmp #Tile::Mine
        bne :+
        put {(tileRow),y}, Tile::Flag
:       rts
.endproc

; Opens column Y of `row`, which is selected. Keeps Y.
.proc openCell
        decWord counter
        copy {(tileRow),y}, {(truthRow),y}
        bne done
        tax                     ; 0
        tya
        sta (pending,x)
        inc pending
        copy {(pending,x)}, row
        incWord pending
done:   rts
.endproc

; Opens the plain tiles round each pending cell. Flags stay shut and don't pass the fill on.
.proc flood
        lda pending
        bne take
        lda pending+1
        cmp #>floodStack
        bne :+
        rts
:       dec pending+1
take:   dec pending
        dec pending
        ldy #0
        copy floodColumn, {(pending),y}
        iny
        copy row, {(pending),y}
        dec row
        put rowsLeft, 3
nextRow:
        lda row
        jsr selectRow
        ldy floodColumn
        dey
        .repeat 3
          lda (tileRow),y
          cmp #Tile::Covered
          bne :+
          jsr openCell
:         iny
        .endrepeat
        inc row
        dec rowsLeft
        bne nextRow
        beq flood
.endproc
