; A game's start-up and interrupts. Nothing is read that was not loaded or set here.

.enum Showing
        Nothing
        Title
        Board
.endenum

        .zeropage
showing:   .res 1               ; from the next frame on
frames:    .res 1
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
        takeOverMachine
        jsr clearMemory
        jsr findTv
        put truthRow, TRUTH_OFFSET
        put PMBASE, >playerMemory
        put PRIOR, 1            ; players in front of the playfield
        jsr prepareDisplay
        takeInterrupts verticalBlank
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
        lda newBoard            ; it may want another display list, from the next frame on
        pha
        jsr drawPicture
        ldx #0
        pla
        bne report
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

.proc clearMemory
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

.proc verticalBlank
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
        jsr stepScanTimers
        jsr stepAttractMode
done:   jmp endVerticalBlank
.endproc
