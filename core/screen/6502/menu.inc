; The disk's menu. Up and down choose a line, left and right change it, and the button plays or
; changes it too, so that the scan needs nothing more.

.enum Line
        PlaySweeper
        Level
        PlayRwb
        Size
        Deal
        PlayPack
        Pack
        Board
        Pace
        Count
.endenum

LEAST_SIDE   = 2
SIDES        = 31
WAIT_FRAMES  = 12               ; long enough to read the word

        .zeropage
menuList:  .res 2               ; 0 until there is something to show
nextLine:  .res 1               ; to be drawn
framesDue: .res 1

        .data
line:     .byte Line::PlaySweeper
; For each Line: what is chosen, and out of how many.
choices:  .byte 0, 0, 0, 4 - LEAST_SIDE, 1, 0, 0, 0, 0
counts:   .byte 0, 3, 0, SIDES, 2, 0, 0, 0, 3
; Each is 1 more than a time in seconds, or 0: the levels, and then each side by either deal.
bests:    .res 2 * (3 + 2 * SIDES), 0

        .segment "LISTS"
; A heading, and then rows of menuText.
.macro group heading, firstRow, rows
        .byte BLANK {6}, MODE_6 | LMS, <heading, >heading, BLANK {2}
        .byte MODE_2 | LMS
        .addr menuText + firstRow * textColumns
        .repeat rows - 1
          .byte BLANK {2}, MODE_2
        .endrepeat
.endmacro

titleList:
        .byte BLANK {8}, BLANK {8}, BLANK {8}
        .byte MODE_7 | LMS, <title, >title
        group sweeperHeading, 0, 3
        group rwbHeading, 3, 4
        group packsHeading, 7, 3
        .byte BLANK {6}, MODE_2, BLANK {4}, MODE_2
        .byte JVB, <titleList, >titleList
pageList:
        .byte BLANK {8}, BLANK {8}, BLANK {8}, BLANK {8}
        .byte MODE_2 | LMS, <menuText, >menuText
        .res  textRows - 1, MODE_2
        .byte JVB, <pageList, >pageList

title:          centred 20, INK_PF1, "FLAG DAY"
sweeperHeading: centred 20, INK_PF0, "SWEEPER"
rwbHeading:     text INK_PF0, "RED, WHITE AND BLUE "
packsHeading:   centred 20, INK_PF0, "PACKS"
        inOne4K title, * - title
        inOne4K menuText, textRows * textColumns

        .rodata
gold:           .word YELLOW
paceFrames:     .byte SCAN_FRAMES, 2 * SCAN_FRAMES, 3 * SCAN_FRAMES

lineSound:
        note 2, 79, PURE, 6
        endOfSound
laySound:
        note WAIT_FRAMES, 10, BUZZ, 2
        endOfSound

        .code
; In the vertical blank.
.proc beginMenuFrame
        dec framesDue
        lda menuList+1
        beq done
        sta DLISTL+1
        copy DLISTL, menuList
        put DMACTL, PLAYFIELD_DMA
        put CHBASE, >font
        put COLPF1, WHITE
        ldx tv
        copy COLBK, {navy,x}
        sta COLPF2
        copy COLPF0, {gold,x}
done:   rts
.endproc

.proc runMenu
        jsr findChosenBoard
        jsr drawMenu
        putWord menuList, titleList
wait:   put idle, 1
        jsr watchForHold
        bcs changed
        jsr nextInput
        bcs input
        jsr scanIsDue
        bcc wait
        lda #1
        jsr moveLine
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
        ldx #1
        cmp #DOWN
        beq :+
        cmp #RIGHT
        beq change
        ldx #<-1
        cmp #LEFT
        beq change
        cmp #UP
        bne wait
:       txa
        jsr moveLine
        jmp changed

tapped: put idle, 0
        ldx line
        lda counts,x
        bne :+
        jmp playLine
:       ldx #1
change: txa
        jsr changeChoice
        jmp changed
.endproc

.proc followPace
        lda scanFrames
        beq :+
        ldx choices+Line::Pace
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

; By A, and past the lines of packs if there are none.
.proc moveLine
        tax
next:   lda line
        ldy #Line::Count
        jsr stepRound
        sta line
        ldy packsAt
        bne done
        cmp #Line::PlayPack
        bcc done
        cmp #Line::Pace
        bcc next
done:   rts
.endproc

; By A.
.proc changeChoice
        tax
        ldy line
        lda choices,y
        pha
        lda counts,y
        tay
        pla
        cpy #0
        beq done
        jsr stepRound
        ldy line
        sta choices,y
        cpy #Line::Pack
        bne done
        put choices+Line::Board, 0
done:   rts
.endproc

.proc findChosenBoard
        copy counts+Line::Pack, packsAt
        beq :+
        lda choices+Line::Pack
        ldx choices+Line::Board
        jsr findBoard
        ldy #Record::boards
        copy counts+Line::Board, {(pack),y}
:       rts
.endproc

; Points `source` at the best time of what Line A would play.
.proc findBest
        cmp #Line::PlayRwb
        beq rwb
        bcs inPack
        lda choices+Line::Level
        bcc listed
rwb:    lda choices+Line::Size
        asl
        adc choices+Line::Deal
        adc #3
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
        lda line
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
:       lda line
        cmp #Line::PlayPack
        bne done
        lda choices+Line::Board
        ldx #1
        ldy counts+Line::Board
        jsr stepRound
        sta choices+Line::Board
done:   rts
.endproc

.proc playLine
        lda line
        cmp #Line::PlayPack
        beq fromPack
        putWord dest, menuText + 11 * textColumns
        jsr beginRow
        print "                 WAIT"
        jsr endRow
        play laySound
        lda line
        bne rwb
        ldx choices+Line::Level
        jsr dealSweeper
        ldx #Game::Sweeper
        bne dealt
rwb:    lda choices+Line::Size
        clc
        adc #LEAST_SIDE
        ldx choices+Line::Deal
        jsr dealRwb
        ldx #Game::Rwb
dealt:  put framesDue, WAIT_FRAMES
:       lda framesDue
        bpl :-
        jmp runGame

fromPack:
        lda choices+Line::Board
        bne :+
        ldx #pack
        jsr showPage
:       ldx #board
        jsr showPage
        jsr unpackBoard
        jmp runGame
.endproc

; Shows the text of the record whose pointer is at X, until a tap. Leaves `source` past the text.
.proc showPage
        jsr findText
        jsr beginText
        ldx #textRows - 1
        put ink, INVERSE
line:   jsr printLine
        pha
        jsr endRow
        dex
        pla
        cmp #textEnd
        bne line
:       jsr endRow
        dex
        bne :-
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
        putWord menuList, pageList
        put idle, 1
:       jsr nextInput
        bcc :-
        jsr wasTapped
        bcc :-
        put idle, 0
        rts
.endproc
