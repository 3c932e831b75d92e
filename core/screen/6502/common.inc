; Everything that the two programs share.

        .include "hardware.inc"
        .include "art.inc"
        .include "font.inc"
        .include "view.inc"
        .include "system.inc"
        .include "display.inc"
        .include "joystick.inc"
        .include "sound.inc"
        .include "title.inc"
        .include "play.inc"
