; The first two sectors of the .atr. The OS reads the disk's program right after them.

        .include "memory_check.inc"
        .include "disk_layout.inc"

        .code
        .export bootSectors
record: .byte 0
bootSectors:                    ; C++ fills in how many there are
        .byte 0
        .addr record, boot

boot:   lda #lastDiskPage
        checkMemory
        jmp LOADER_START
