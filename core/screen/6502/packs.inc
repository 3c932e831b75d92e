; The packs that C++ puts after the program: a byte that counts them, and then a chain of records.
; Each pack has a record, and so has each of its boards after it.

        .export packsAt = $9600, packBytes = (lastDiskPage + 1) * 256 - packsAt
        .assert >packsAt > lastGamePage, error, "the packs lie in the games' memory"

.enum Game
        Rwb
        Sweeper
.endenum
        .export gameRwb = Game::Rwb, gameSweeper = Game::Sweeper

.struct Record
        next   .addr
        best   .word            ; 1 more than a board's best time, or 0
        boards .byte            ; of a pack
        game   .byte
        puzzle .byte 5          ; from puzzleWidth to puzzleOption
        ; then a page of text whose first line is the title, and a board's cells, four to a byte
.endstruct
        .export recordBoards = Record::boards, recordGame = Record::game
        .export recordText = .sizeof(Record)

        .zeropage
pack:  .res 2
board: .res 2
quad:  .res 1                   ; four packed cells

        .rodata
; What the two bits of a cell stand for, in each Game.
cellKinds:
        .byte 0, squareBlue, squareShown, squareBlue | squareShown
        .byte Tile::Open0, Tile::Mine, Tile::Open0 | cellOpen, Tile::Hole | cellOpen

        .code
; Points `pack` at pack A, and `board` at its board X, counting from 0.
.proc findBoard
        stx column
        sta count
        putWord board, packsAt + 1
next:   copy pack, board
        copy pack+1, board+1
        dec count
        lda count
        cmp #<-1
        beq found
        ldy #Record::boards
        lda (pack),y
        tax
        jsr passRecords
        jmp next
found:  ldx column
        ; falls through
.endproc

; Moves `board` on by X + 1 records.
.proc passRecords
        ldy #Record::next + 1
        lda (board),y
        pha
        dey
        copy board, {(board),y}
        pla
        sta board+1
        txa
        beq :+
        dex
        jmp passRecords
:       rts
.endproc

; Points `source` at the text of the record whose pointer is at X in page zero.
.proc findText
        copy source, {0,x}
        copy source+1, {1,x}
        addTo source, #.sizeof(Record)
        rts
.endproc

; Unpacks `board`, whose cells are at `source`, and returns its Game in X.
.proc unpackBoard
        ldy #.sizeof(Record) - 1
:       copy {puzzleWidth-Record::puzzle,y}, {(board),y}
        dey
        cpy #Record::game
        bne :-
        copy game, {(board),y}
        put count, 0            ; cells left in `quad`
        forEachPuzzleCell unpackCell
        ldx game
        .assert Game::Rwb = 0, error
        beq :+
        jsr countMines
:       ldx game
        rts

unpackCell:
        dec count
        bpl :+
        copy quad, {(source),y}
        incWord source
        put count, 3
:       lda game
        asl quad
        rol
        asl quad
        rol
        tax
        copy {(cell),y}, {cellKinds,x}
        rts
.endproc
