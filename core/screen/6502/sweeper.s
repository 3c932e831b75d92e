; Sweeper for the Atari: the preview's screen and, once a board is added to it, the whole game.

HEADER_INK     = INK_PF0
HEADER_MOVES   = 0
WORD_COLUMN    = 1              ; in the counter's place, as in the 2023 game
INSET_ROWS     = 9
POINTER_STRIDE = 8              ; the four pointers are drawn side by side

        .include "common.inc"
        .export font            ; for the editor's letters
        .include "sweeper_art.inc"
        .include "sweeper_display.inc"
        .include "sweeper_rules.inc"
        .include "sweeper_scanning.inc"

        .segment "LISTS"
gameName:
        centred 20, INK_PF0, "SWEEPER"
        centred 20, INK_PF3, "* * * * *"
instructions:
        centred 40, 0, "CLEAN EVERY TILE THAT HIDES NO MINE."
        centred 40, 0, "A NUMBER COUNTS THE MINES AROUND IT."
        centred 40, 0, ""
        centred 40, 0, "TAP FIRE TO SWEEP. HOLD FIRE AND PUSH"
        centred 40, 0, "THE STICK FOR A FLAG OR A PLAIN TILE."

        .rodata
titlePf0: .word HEADER_GOLD
titlePf3: .word PF0_EVEN

; The pitches, distortions and volumes are those of the 2023 game.
dealSound:
        note 12, 10, BUZZ, 2
        endOfSound
moveSound:
        note 1, 200, PURE, 6
        endOfSound
markerSound:
        note 1, 9, PURE, 8
        endOfSound
floodSound:
        note 255, 9, NOISE, 2   ; until digSound takes over
        endOfSound
digSound:
        note 3, 9, NOISE, 2
        endOfSound
explosionSound:
        .repeat 41, step
          note 1, 30 + 3 * step, NOISE, 15 - (30 + 3 * step) / 10
        .endrepeat
        endOfSound
winSound:
        .repeat 64, step
          note 1, 63 - step, PURE, (63 - step) .mod 8
        .endrepeat
        endOfSound
