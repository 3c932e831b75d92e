# Writes two headers to FOLDER from the linker's output for PROGRAMS: binaries.h with each
# program's bytes, and symbols.h with a constant for each name that 6502/view.inc exports.

foreach(program IN LISTS PROGRAMS)
    file(READ ${program}.xex hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND binaries "inline constexpr std::uint8_t ${program}[] = {${bytes}};\n")

    file(STRINGS ${program}.labels own REGEX " \\.[a-z]")
    list(APPEND labels ${own})
endforeach()

# A name with two values stays twice, and so does not compile.
list(REMOVE_DUPLICATES labels)
list(FILTER labels EXCLUDE REGEX "\\.start$")
list(TRANSFORM labels REPLACE "^al ([0-9A-F]+) \\.(.+)$" "inline constexpr int \\2 = 0x\\1")
list(JOIN labels ";\n" symbols)

file(WRITE "${FOLDER}/binaries.h" "#pragma once\n#include <cstdint>\n"
     "namespace flagday::screen::binary {\n${binaries}}\n")
file(WRITE "${FOLDER}/symbols.h" "#pragma once\n"
     "namespace flagday::screen::symbol {\n${symbols};\n}\n")
