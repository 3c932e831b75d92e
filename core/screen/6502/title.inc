; The title page of an exported game. A game supplies gameName, two rows of 20 columns, and
; instructions, INSTRUCTION_LINES rows of 40.

INSTRUCTION_LINES = 5

        .segment "LISTS"
titleList:
        .byte BLANK {8}, BLANK {8}, BLANK {8}, BLANK {2}
        .byte MODE_7 | LMS, <gameName, >gameName, BLANK {6}, MODE_6
        .byte BLANK {8}, BLANK {8}
        .byte MODE_2 | LMS, <puzzleTitle, >puzzleTitle, BLANK {4}, MODE_2
        .byte BLANK {8}, BLANK {8}, BLANK {8}
        .byte MODE_2 | LMS, <instructions, >instructions
        .repeat INSTRUCTION_LINES - 1
          .byte BLANK {4}, MODE_2
        .endrepeat
        .byte BLANK {8}, BLANK {8}
        .byte MODE_6 | LMS, <invitation, >invitation, BLANK {4}, MODE_2
        .byte JVB, <titleList, >titleList

invitation:
        centred 20, INK_PF0, "PRESS FIRE"
        centred 40, 0, "OR HOLD IT TO PLAY WITH ONE BUTTON"
        inOne4K invitation, * - invitation
        inOne4K gameName, 2 * 20
        inOne4K instructions, INSTRUCTION_LINES * 40

        .code
; In the vertical blank.
.proc beginTitleFrame
        putWord DLISTL, titleList
        jsr showPlayfieldAlone
        put CHBASE, >font
        ldx tv
        copy COLBK, {navy,x}
        sta COLPF2
        copy COLPF0, {titlePf0,x}
        put COLPF1, WHITE
        copy COLPF3, {titlePf3,x}
        rts
.endproc
