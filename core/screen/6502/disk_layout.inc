; What the disk's program and its boot sectors must agree on.

LOADER_START = $5400
        .export lastDiskPage = $BF
