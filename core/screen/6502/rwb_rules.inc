; Red, White and Blue: the 6502's copy of core/rwb. truthRow has the squares, and the cursor is
; the player.

PLAYERS_SQUARE = squareBlue | squareShown

        .zeropage
reds:      .res 2
hidden:    .res 2
; A square's mark is (is blue) XOR (x + y is odd). This is the marks that are 1 less those that are
; 0, over the shown squares but the player's. A step keeps it and a flip negates it, and with
; every square shown the board can be won exactly when it is from -2 to 2.
balance:   .res 2
lastPush:  .res 1               ; so that a push acts once, and a diagonal not at all
answer:    .res 1               ; to "give up?": 0 for no
begun:     .res 1
tileTable: .res 1               ; where in tileOfSquare showSquare looks

        .rodata
; For hidden red, hidden blue, shown red and shown blue.
tileOfSquare:
inPlay:   .byte Tile::White, Tile::White, Tile::Red, Tile::Blue
revealed: .byte Tile::Red, Tile::Blue, Tile::Red, Tile::Blue
veiled:   .byte Tile::White, Tile::White, Tile::White, Tile::White

noAnswer:  centred MESSAGE_COLUMNS, 0, "GIVE UP?   >NO<   YES "
yesAnswer: centred MESSAGE_COLUMNS, 0, "GIVE UP?    NO   >YES<"

        .code
.proc beginGame
        lda #0
        ldx #tileTable - reds
:       sta reds,x
        dex
        bpl :-
        jsr takePush            ; a stick that is held already does not count
        put pointer, Pointer::Player
        play stepSound
        rts
.endproc

.proc setUpCell
        sta (truthRow),y
        jsr countRed
        jsr showSquare
        lda (truthRow),y
        and #squareShown
        bne shown
        incWord hidden
        rts
shown:  cpy cursorX
        bne addMark
        lda row
        cmp cursorY
        bne addMark
        rts
.endproc

; Adds the mark of the square in column Y of `row`, which is selected, to the balance. Keeps Y.
.proc addMark
        tya
        eor row
        eor (truthRow),y
        .assert squareBlue = 1, error
        lsr
        bcc zero
        incWord balance
        rts
zero:   decWord balance
        rts
.endproc

; Counts square A if it is red.
.proc countRed
        lsr
        bcs :+
        incWord reds
:       rts
.endproc

.proc showSquare
        lda (truthRow),y
        ora tileTable
        tax
        copy {(tileRow),y}, {tileOfSquare,x}
        rts
.endproc

; Shows every square by the table at A in tileOfSquare.
.proc showBoard
        sta tileTable
        forEachCell showSquare
        rts
.endproc

finishSetUp = judge

.proc obey
        lda reading             ; the article's gesture: a tap while the stick is held up
        cmp #UP | BUTTON
        bne :+
        lda wentDown
        and #BUTTON
        beq :+
        lda status
        cmp #Status::Paused
        beq :+
        jsr takePush
        jmp askToGiveUp
:       jsr wasTapped
        bcs tapped
        jsr takePush
        beq showGrip
        ldx status
        cpx #Status::Paused
        beq answering
        ldx gripped
        beq try
        cmp #UP
        bne showGrip
        jmp askToGiveUp
answering:
        jmp changeAnswer
showGrip:
        ldx #Face::Normal
        lda gripped
        beq :+
        ldx #Face::Pressed
:       stx face
        rts

try:    jmp trySquare

tapped: jsr takePush            ; one that comes with the release is dropped
        put face, Face::Normal
        lda status
        cmp #Status::Paused
        beq :+
        jmp flip
:       jmp takeAnswer
.endproc

; Deals again. A board that somebody made begins again as it was, or is left if it has not begun.
; Asked whether to give up, it answers no.
.proc escape
        lda status
        cmp #Status::Paused
        bne :+
        put answer, 0
        jmp takeAnswer
:       put gripped, 0
        lda puzzleDeal+1
        beq made
        play giveUpSound        ; a large deal takes seconds
        say dealingMessage
        jsr deal
again:  jmp setUp
made:   lda begun
        bne again
        jmp leave
deal:   jmp (puzzleDeal)
.endproc

dealingMessage: centred MESSAGE_COLUMNS, 0, "DEALING A NEW BOARD"

; A = the one direction that the stick has newly come to, or 0. Sets the Z flag by it.
.proc takePush
        lda reading
        and #STICK
        cmp lastPush
        beq none
        tax
        ldy isDiagonal,x
        bne none
        sta lastPush
        tax
        rts
none:   lda #0
        rts

isDiagonal:
        .repeat 16, directions
          .byte directions & (directions + 15)
        .endrepeat
.endproc

; The whole board is always in sight.
.proc lookAround
        rts
.endproc

; The question stops the clock, and so it hides the board.
.proc askToGiveUp
        jsr waitForCalm
        lda #0
        sta gripped
        sta clockRunning
        put face, Face::Normal
        put pointer, Pointer::None
        put status, Status::Paused
        lda #veiled - tileOfSquare
        jsr showBoard
        put answer, 1
        ; falls through
.endproc

.proc changeAnswer
        play stepSound
        lda answer
        eor #1
        sta answer
        bne :+
        say noAnswer
        rts
:       say yesAnswer
        rts
.endproc

.proc takeAnswer
        jsr waitForCalm
        put pointer, Pointer::Player
        lda answer
        beq :+
        play giveUpSound
        lda #Status::Lost
        ldx #Face::Dead
        jmp reveal
:       say noMessage
        copy clockRunning, begun
        lda #inPlay - tileOfSquare
        jsr showBoard
        jmp judge
.endproc

; Tries the square in direction A.
.proc trySquare
        ldy cursorX
        ldx cursorY
        lsr
        bcc :+
        dex
:       lsr
        bcc :+
        inx
:       lsr
        bcc :+
        dey
:       lsr
        bcc :+
        iny
:       cpx boardHeight         ; -1 is 255, and so off the board too
        bcs edge
        cpy boardWidth
        bcc inside
edge:   rts

inside: stx row
        txa
        jsr selectRow
        lda (truthRow),y
        and #squareShown
        bne :+
        decWord hidden
        jsr addMark
:       lda (truthRow),y
        pha
        put {(truthRow),y}, PLAYERS_SQUARE
        jsr showSquare
        pla
        and #squareBlue
        beq step
        play bumpSound
        jmp afterTry

step:   sty cursorX
        copy cursorY, row
        decWord reds
        play stepSound
        jsr countMove
        lda reds
        ora reds+1
        bne afterTry
        jsr drawPicture         ; the last step shows at once,
        jsr waitForCalm         ; but a win also shows every square that is still hidden
        jmp afterTry
.endproc

.proc flip
        jsr waitForCalm
        play flipSound
        jsr tileAtCursor
        put {(truthRow),y}, PLAYERS_SQUARE ^ squareBlue ; so that flipping makes it blue again
        lda #0
        sta reds
        sta reds+1
        sec
        sbc balance
        sta balance
        lda #0
        sbc balance+1
        sta balance+1
        forEachCell flipSquare
        jsr countMove
        jmp afterTry

flipSquare:
        lda (truthRow),y
        cmp #squareShown
        bcs change
        ldx puzzleOption
        beq :+
change: eor #squareBlue
        sta (truthRow),y
:       jsr countRed
        jmp showSquare
.endproc

; The count stops at 65535.
.proc countMove
        lda counter
        and counter+1
        cmp #$FF
        beq :+
        incWord counter
:       rts
.endproc

.proc afterTry
        lda #1
        sta begun
        sta clockRunning
        ; falls through
.endproc

; Sets the status. Any verdict before all is shown would tell of the hidden squares.
.proc judge
        lda reds
        ora reds+1
        beq won
        ldx #Status::Playing
        lda hidden
        ora hidden+1
        bne verdict
        lda balance             ; -2 to 2 become 0 to 4
        clc
        adc #2
        tay
        lda balance+1
        adc #0
        bne hopeless
        cpy #5
        bcc verdict
hopeless:
        ldx #Status::Hopeless
verdict:
        stx status
        rts

won:    play winSound
        lda #Status::Won
        ldx #Face::Won
        ; falls through
.endproc

; Ends the game with status A and face X, and shows every square.
.proc reveal
        jsr endGame
        lda #revealed - tileOfSquare
        jsr showBoard
        jmp holdEnding
.endproc
