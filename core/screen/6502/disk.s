; Both games behind one menu. The menu stays in memory: it puts a board in the PUZZLE segment, copies
; a game to where it runs, and gets the machine back when that game is over.

        .include "hardware.inc"
        .include "art.inc"
        .include "font.inc"
        .include "view.inc"
        .include "chips.inc"
        .include "joystick.inc"
        .include "scanning.inc"
        .include "sound.inc"
        .include "printing.inc"
        .include "deals.inc"
        .include "packs.inc"
        .include "menu.inc"
        .include "menu_text.inc"

        .import __LOADED_START__, __MENU_START__, __FONT_LOAD__, __BSS_RUN__
        .import __GAMES_LOAD__, __GAMES_RUN__, __GAMES_SIZE__

GAME_START  = $2000
XEX_HEADER  = 6

.macro movePages from, to, bytes
        putWord source, from
        putWord dest, to
        ldx #>(bytes + 255)
        jsr copyPages
.endmacro

        .segment "LOADER"
; The boot record, by which the OS reads the sectors. C++ fills in how many there are.
        .byte 0
        .export bootSectors, start
bootSectors:
        .byte 0
        .addr __LOADED_START__, start
.proc start
        sei
        put NMIEN, 0            ; the OS's variables are about to go
        sta DMACTL
        tay
        putWord source, __FONT_LOAD__
        putWord dest, __MENU_START__
        ldx #>(__BSS_RUN__ - __MENU_START__ + 255)
:       copy {(dest),y}, {(source),y}
        iny
        bne :-
        inc source+1
        inc dest+1
        dex
        bne :-
        jmp settleIn
.endproc

        .segment "GAMES"
rwbFile:     .incbin "rwb.xex"
sweeperFile: .incbin "sweeper.xex"
filesEnd:

        .rodata
; In the order of Game. Each file ends with its run address.
fileLow:   .lobytes rwbFile + XEX_HEADER, sweeperFile + XEX_HEADER
fileHigh:  .hibytes rwbFile + XEX_HEADER, sweeperFile + XEX_HEADER
filePages: .hibytes sweeperFile - rwbFile + 255, filesEnd - sweeperFile + 255
runLow:    .lobytes sweeperFile - 2, filesEnd - 2
runHigh:   .hibytes sweeperFile - 2, filesEnd - 2

        .data
played: .res 2, 0               ; for each Game: its rules are shown only the first time

        .code
.proc settleIn
        takeOverMachine
        movePages __GAMES_LOAD__ + __GAMES_SIZE__, packsAt, packBytes
        movePages __GAMES_LOAD__, __GAMES_RUN__, __GAMES_SIZE__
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
        jsr findTv
        jsr restartScanTimer
        putWord NMI_VECTOR, verticalBlank
        putWord IRQ_VECTOR, ignoreInterrupt
        put NMIEN, $40
        rts
.endproc

.proc verticalBlank
        pha
        txa
        pha
        tya
        pha
        sta NMIRES
        jsr beginMenuFrame
        jsr readJoystick
        jsr continueSound
        jsr stepScanTimers
        pla
        tay
        pla
        tax
        pla
        ; falls through
.endproc

ignoreInterrupt:
        rti

; Plays the board that is in the PUZZLE segment, with Game X.
.proc runGame
        copy skipTitle, {played,x}
        put {played,x}, 1
        stx count
        jsr silenceChips
        ldx count
        copy source, {fileLow,x}
        copy source+1, {fileHigh,x}
        putWord dest, GAME_START
        lda filePages,x
        tax
        jsr copyPages
        ldx count
        copy source, {runLow,x}
        copy source+1, {runHigh,x}
        copy dest, {(source),y}
        iny
        copy dest+1, {(source),y}
        jmp (dest)
.endproc

; X of them. Leaves Y at 0.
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
