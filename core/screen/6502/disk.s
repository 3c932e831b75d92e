; Both games behind one menu. The menu puts a board in the PUZZLE segment, starts a game, and gets
; the machine back when that game is over.

        .include "hardware.inc"
        .include "art.inc"
        .include "font.inc"
        .include "view.inc"
        .include "disk_layout.inc"
        .include "chips.inc"
        .include "attract.inc"
        .include "joystick.inc"
        .include "scanning.inc"
        .include "sound.inc"
        .include "printing.inc"
        .include "deals.inc"
        .include "packs.inc"
        .include "menu.inc"
        .include "menu_screen.inc"
        .include "menu_text.inc"

        .import __LOADED_LAST__, __MENU_START__, __FONT_LOAD__, __BSS_RUN__

XEX_HEADER = 6

; Each file ends with its run address.
        .segment "RWB"
        .incbin "rwb.xex", XEX_HEADER
rwbEnd:
        .segment "SWEEPER"
        .incbin "sweeper.xex", XEX_HEADER
sweeperEnd:

.macro movePages from, to, bytes
        putWord source, from
        putWord dest, to
        ldx #>(bytes + 255)
        jsr copyPages
.endmacro

        .segment "LOADER"
        .export start
.proc start
        .assert start = LOADER_START, error, "the boot sectors would miss the loader"
        .assert __LOADED_LAST__ + packBytes <= packsAt, error, "the packs would move over themselves"
        sei
        put NMIEN, 0            ; the OS's variables are about to go
        sta DMACTL
        movePages __FONT_LOAD__, __MENU_START__, __BSS_RUN__ - __MENU_START__
        takeOverMachine
        movePages __LOADED_LAST__, packsAt, packBytes
        jmp settleIn
.endproc

; X of them.
.proc copyPages
        ldy #0
:       copy {(dest),y}, {(source),y}
        iny
        bne :-
        inc source+1
        inc dest+1
        dex
        bne :-
        rts
.endproc

        .data
played: .res 2, 0               ; for each Game: its rules are shown only the first time

        .code
.proc settleIn
        lda #0
        ldx #puzzleCells - puzzleWidth
:       sta puzzleWidth-1,x
        dex
        bne :-
        putWord puzzleExit, backFromGame
        jsr startInterrupts
        jmp runMenu
.endproc

.proc backFromGame
        takeOverMachine
        jsr startInterrupts
        jsr noteResult
        jmp runMenu
.endproc

.proc startInterrupts
        lda #0
        ldx #$7F
:       sta $00,x
        dex
        bpl :-
        sta restFrames
        sta restFrames+1
        inc deaf                ; OPTION may be down from the boot, or a key from the game
        jsr findTv
        jsr restartScanTimer
        takeInterrupts verticalBlank
        rts
.endproc

.proc verticalBlank
        jsr beginMenuFrame
        jsr readJoystick
        jsr continueSound
        jsr stepScanTimers
        jsr stepAttractMode
        jmp endVerticalBlank
.endproc

; Plays the board that is in the PUZZLE segment, with Game X.
.proc runGame
        copy skipTitle, {played,x}
        put {played,x}, 1
        cpx #Game::Sweeper
        beq :+
        jmp (rwbEnd - 2)
:       jmp (sweeperEnd - 2)
        .assert <rwbEnd <> 1 && <sweeperEnd <> 1, error, "JMP cannot read an address across two pages"
.endproc
