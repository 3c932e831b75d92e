; The disk's menu. As in both articles, up and down set the level and the button plays. Left and
; right choose the game. The button takes the lit line, which only the scan moves off Play.

.enum Line
        Game
        Level
        Play
        Pace
        Count
.endenum

; What the Game line steps through.
.enum Entry
        Sweeper
        FairRwb
        RwbOf1987
        FirstPack
.endenum
        .export mostPacks = 255 - Entry::FirstPack

.enum Choice
        Entry
        Level
        Size
        Board
        Pace
.endenum

LEAST_SIDE  = 2
SIDES       = 31
WAIT_FRAMES = 12                ; long enough to read the word

        .zeropage
framesDue: .res 1

        .data
line:    .byte Line::Play
; For each Choice: what is chosen, and out of how many.
choices: .byte Entry::Sweeper, 0, 4 - LEAST_SIDE, 0, 0
counts:  .byte 0, 3, SIDES, 0, 3
; Each is 1 more than a time in seconds, or 0: the levels, and then each side by either deal.
bests:   .res 2 * (3 + 2 * SIDES), 0

entry = choices + Choice::Entry

        .rodata
paceFrames: .byte SCAN_FRAMES, 2 * SCAN_FRAMES, 3 * SCAN_FRAMES

lineSound:
        note 2, 79, PURE, 6
        endOfSound
laySound:
        note WAIT_FRAMES, 10, BUZZ, 2
        endOfSound

        .code
.proc runMenu
        jsr findChosenBoard
        copy litStop, line
        jsr drawMenu
        putWord shownList, menuList
wait:   put idle, 1
        jsr watchForHold
        bcs changed
        jsr nextInput
        bcs input
        jsr scanIsDue
        bcc wait
        lda line
        ldx #1
        ldy #Line::Count
        jsr stepRound
        sta line
changed:
        put idle, 0
        play lineSound
        jsr followPace
        jmp runMenu

input:  jsr wasTapped
        bcs tapped
        lda reading
        bmi :+
        lda wentDown
:       and #STICK
        beq wait
        ldx #0                  ; whoever pushes the stick needs no scan
        stx scanFrames
        ldx #Line::Play
        stx line
        ldx #1
        cmp #UP
        beq level
        cmp #RIGHT
        beq game
        ldx #<-1
        cmp #DOWN
        beq level
        cmp #LEFT
        bne wait
game:   put choices+Choice::Board, 0
        ldy #Choice::Entry
        beq change

level:  ldy #Choice::Level
        lda entry
        beq change
        ldy #Choice::Size
        cmp #Entry::FirstPack
        bcc change
        ldy #Choice::Board
change: jsr changeChoice
        jmp changed

tapped: put idle, 0
        lda before              ; START plays, whatever the scan has lit
        and #CONSOLE
        bne :+
        ldx #1
        lda line
        beq game
        cmp #Line::Play
        bcc level
        ldy #Choice::Pace
        cmp #Line::Pace
        beq change
:       jmp playEntry
.endproc

.proc followPace
        lda scanFrames
        beq :+
        ldx choices+Choice::Pace
        copy scanFrames, {paceFrames,x}
:       jmp restartScanTimer
.endproc

; A = A + X, where X is 1 or -1, going round within Y.
.proc stepRound
        stx count
        clc
        adc count
        sty count
        cmp count
        bcc done
        lda #0
        cpx #1
        beq done
        dey
        tya
done:   rts
.endproc

; Steps Choice Y by X.
.proc changeChoice
        sty column
        lda choices,y
        pha
        lda counts,y
        tay
        pla
        jsr stepRound
        ldy column
        sta choices,y
        rts
.endproc

.proc findChosenBoard
        lda packsAt
        clc
        adc #Entry::FirstPack
        sta counts+Choice::Entry
        lda entry
        sec
        sbc #Entry::FirstPack
        bcc :+
        ldx choices+Choice::Board
        jsr findBoard
        ldy #Record::boards
        copy counts+Choice::Board, {(pack),y}
:       rts
.endproc

; Points `source` at the best time of what is chosen.
.proc findBest
        lda choices+Choice::Level
        ldx entry
        beq listed
        cpx #Entry::FirstPack
        bcs inPack
        lda choices+Choice::Size
        asl
        adc entry
        adc #3 - Entry::FairRwb
listed: asl
        adc #<bests
        sta source
        lda #0
        adc #>bests
        sta source+1
        rts
inPack: copy source, board
        copy source+1, board+1
        addTo source, #Record::best
        rts
.endproc

; After a win, keeps the time if it is the best, and goes on to a pack's next board.
.proc noteResult
        lda status
        cmp #Status::Won
        bne done
        jsr findChosenBoard
        jsr findBest
        incWord seconds
        ldy #0
        lda (source),y
        iny
        ora (source),y
        beq better
        dey
        lda seconds
        cmp (source),y
        iny
        lda seconds+1
        sbc (source),y
        bcs :+
better: copy {(source),y}, seconds+1
        dey
        copy {(source),y}, seconds
:       lda entry
        cmp #Entry::FirstPack
        bcc done
        ldx #1
        ldy #Choice::Board
        jmp changeChoice
done:   rts
.endproc

.proc playEntry
        put line, Line::Play
        sta litStop
        putWord puzzleDeal, 0
        lda entry
        cmp #Entry::FirstPack
        bcs fromPack
        putWord dest, menuText + Line::Play * textColumns
        jsr beginRow
        print "WAIT"
        jsr endRow
        play laySound
        lda entry
        bne rwb
        ldx choices+Choice::Level
        jsr dealSweeper
        ldx #Game::Sweeper
        bne dealt
rwb:    putWord puzzleDeal, dealChosenRwb
        jsr dealChosenRwb
        ldx #Game::Rwb
dealt:  put framesDue, WAIT_FRAMES
:       lda framesDue
        bpl :-
        jmp runGame

fromPack:
        lda choices+Choice::Board
        bne :+
        ldx #pack
        jsr showPage
:       ldx #board
        jsr showPage
        jsr unpackBoard
        jmp runGame
.endproc

; The game calls this too, and keeps out of the menu's half of page zero.
.proc dealChosenRwb
        lda #Entry::RwbOf1987
        sec
        sbc entry
        tax
        lda choices+Choice::Size
        clc
        adc #LEAST_SIDE
        jmp dealRwb
.endproc

; Shows the text of the record whose pointer is at X, until a tap. Leaves `source` past the text.
.proc showPage
        jsr findText
        jsr beginText
        ldx #textRows - 1
        jsr printRows
        lda source
        pha
        lda source+1
        pha
        print "              PRESS FIRE"
        jsr endRow
        pla
        sta source+1
        pla
        sta source
        put litStop, 0
        putWord shownList, pageList
        put idle, 1
:       jsr nextInput
        bcc :-
        jsr wasTapped
        bcc :-
        put idle, 0
        rts
.endproc
