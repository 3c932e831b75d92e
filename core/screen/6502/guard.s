; The first part of every .xex. The loader calls it before it reads the rest of the file.

        .include "memory_check.inc"

        .code
        .export guardEntry, guardedPage
guardedPage:                    ; the last that the program needs, which C++ fills in
        .byte 0
guardEntry:
        lda guardedPage
        checkMemory
        rts
