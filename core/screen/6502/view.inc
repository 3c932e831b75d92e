; All that C++ knows of the programs. The build turns each exported name into a constant in
; symbols.h, and all the programs must agree on its value.

; As in core/play/picture.h.
.enum Tile
        Open0
        Open8 = 8
        Covered
        Start
        Pressed
        Flag
        Question
        Mine
        Exploded
        WrongFlag
        Hole
        White
        Red
        Blue
.endenum
.enum Pointer
        None
        Player
        Arrow
        Broom
        Flag
        PlainTile
.endenum
.enum Face
        Normal
        Pressed
        Dead
        Won
.endenum
.enum Status
        Playing
        Paused
        Hopeless
        Won
        Lost
.endenum
        .export lastTile = Tile::Blue, lastPointer = Pointer::PlainTile
        .export lastFace = Face::Won, lastStatus = Status::Lost

.macro shared name, bytes
        .export name
name:   .res bytes
.endmacro

        .segment "VIEW"
; The picture to draw. In the preview C++ writes it, and in an exported game the rules do.
        shared boardWidth, 1
        shared boardHeight, 1
        shared cursorX, 1
        shared cursorY, 1
        shared pointer, 1
        shared face, 1
        shared status, 1
        shared counter, 2
        shared seconds, 2
        shared cyclePhase, 1    ; steps the header's hue once the game is over
        shared newBoard, 1      ; set: lay the board out afresh
        .export mostSeconds = 999

; The inspector's experiments, each 0 or 1.
        shared fourRegisters, 1
        shared playersOff, 1

; Where the display put the board. Like the size and the cursor, these come in pairs, x then y.
        shared viewLeft, 1      ; the first cell on screen
        shared viewTop, 1
        shared viewColumns, 1
        shared viewRows, 1
        shared originClock, 1   ; that cell's colour clock
        shared originLine, 1    ; and scan line
        shared cellClocks, 1
        shared cellLines, 1

; The preview's handshake.
        shared drawWanted, 1    ; set by C++, and cleared when the picture is drawn
        shared drawnInTime, 1   ; set if that was before the beam reached any of it

; For tests, which need not sit through the waits of an exported game.
        shared calmFrames, 1    ; until the whole board may change again
        shared litStop, 1       ; which word of the footer, or row of the menu, is lit
        shared idle, 1          ; set while all input has been obeyed and drawn
        shared restFrames, 2    ; since anything was last pressed

; Row y of the tiles begins page y mod 32, so an address is a row and a column with no sum to do.
; Of a taller board, the rows round the cursor are enough.
        .segment "ROWS"
        .export tilePages = 32
        shared tiles, tilePages * 256
        .export lastGamePage = >(* - 1)

; The board of an exported game. A program with none, and so a width of 0, is the preview.
        .segment "PUZZLE"
        .export textColumns = 40
        shared puzzleWidth, 1
        shared puzzleHeight, 1
        shared puzzleStartX, 1
        shared puzzleStartY, 1
        shared puzzleOption, 1  ; RWB: flips reach hidden squares. Sweeper: the start is marked.
        shared puzzleExit, 2    ; the disk's menu, to go back to; or 0
        shared puzzleDeal, 2    ; the disk's routine that deals another like it; or 0
        shared skipTitle, 1
        shared scanFrames, 1    ; from one stop of the scan to the next; 0 for play by joystick
        shared puzzleTitle, textColumns
        shared puzzleAuthor, textColumns
        shared puzzleCells, 32 * 32     ; in reading order
; A Sweeper cell is the tile that a dig shows, plus cellOpen if it needs no dig.
        .export cellOpen = $80
; An RWB square is made of these bits.
        .export squareBlue = 1, squareShown = 2
