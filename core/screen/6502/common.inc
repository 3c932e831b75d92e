; Everything that the two games share.

        .include "hardware.inc"
        .include "art.inc"
        .include "font.inc"
        .export font            ; for the editor's letters
        .include "view.inc"
        .include "chips.inc"
        .include "system.inc"
        .include "display.inc"
        .include "joystick.inc"
        .include "scanning.inc"
        .include "sound.inc"
        .include "title.inc"
        .include "play.inc"
