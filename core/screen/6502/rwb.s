; Red, White and Blue for the Atari: the preview's screen and, once a board is added to it, the
; whole game.

HEADER_INK     = INK_PF3
HEADER_MOVES   = 1
WORD_COLUMN    = 9
INSET_ROWS     = 26
POINTER_STRIDE = 2
FIELD_WIDTH    = 160            ; in mode D pixels
FIELD_HEIGHT   = 96

        .include "common.inc"
        .include "rwb_art.inc"
        .include "rwb_display.inc"
        .include "rwb_rules.inc"
        .include "rwb_scanning.inc"

        .segment "LISTS"
gameName:
        text INK_PF0, " RED "
        text INK_PF1, "WHITE AND "
        text INK_PF3, "BLUE "
        centred 20, INK_PF1, "* * * * *"
instructions:
        centred 40, 0, "TURN EVERY SQUARE BLUE. YOU CAN STEP"
        centred 40, 0, "ONLY ON RED, AND IT TURNS BLUE."
        centred 40, 0, "TRY A WHITE SQUARE TO SEE ITS COLOUR."
        centred 40, 0, "TAP FIRE TO SWAP RED AND BLUE."
        centred 40, 0, "UP AND FIRE GIVES UP. ESC STARTS ANEW."

        .rodata
titlePf0: .word LIGHT_RED
titlePf3: .word LIGHT_BLUE

stepSound:
        note 2, 60, PURE, 6
        note 2, 60, PURE, 2
        endOfSound
bumpSound:
        note 8, 200, PURE, 8
        endOfSound
flipSound:
        .repeat 10, step
          note 1, 120 - 8 * step, PURE, 6
        .endrepeat
        endOfSound
giveUpSound:
        note 10, 121, PURE, 6
        note 10, 144, PURE, 6
        note 20, 182, PURE, 6
        endOfSound
winSound:
        note 7, 121, PURE, 8
        note 7, 96, PURE, 8
        note 7, 81, PURE, 8
        note 14, 60, PURE, 8
        note 7, 81, PURE, 8
        note 24, 60, PURE, 8
        endOfSound
