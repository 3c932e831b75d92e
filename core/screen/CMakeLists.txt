flagday_library(USES core_atari core_rwb core_sweeper)

find_program(CA65 ca65 REQUIRED)
find_program(LD65 ld65 REQUIRED)

set(assembly "${CMAKE_CURRENT_SOURCE_DIR}/6502")
set(generated "${PROJECT_BINARY_DIR}/generated")
file(GLOB assembly_sources CONFIGURE_DEPENDS "${assembly}/*")

# The program is linked to run at `start`. Any further arguments are the files that it includes as
# they are.
function(assemble program map start)
    add_custom_command(
        OUTPUT ${program}.xex ${program}.labels
        BYPRODUCTS ${program}.o
        COMMAND ${CA65} -o ${program}.o --bin-include-dir . "${assembly}/${program}.s"
        COMMAND ${LD65} -C "${assembly}/${map}" -S ${start} -Ln ${program}.labels
                -o ${program}.xex ${program}.o
        DEPENDS ${assembly_sources} ${ARGN}
        VERBATIM)
endfunction()

assemble(rwb program.cfg 0x2000)
assemble(sweeper program.cfg 0x3C00)
assemble(disk disk.cfg 0x2000 rwb.xex sweeper.xex)
assemble(guard stub.cfg 0x0600)
assemble(boot stub.cfg 0x1F00)

set(programs rwb sweeper disk guard boot)
list(TRANSFORM programs APPEND .xex OUTPUT_VARIABLE binaries)
set(headers "${generated}/6502/binaries.h" "${generated}/6502/symbols.h")
add_custom_command(
    OUTPUT ${headers}
    COMMAND ${CMAKE_COMMAND} "-DPROGRAMS=${programs}" "-DFOLDER=${generated}/6502"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
    DEPENDS ${binaries} embed.cmake
    VERBATIM)
target_sources(core_screen PRIVATE ${headers})
target_include_directories(core_screen PUBLIC "${generated}")

# For the web page's build, which compiles this folder a second time.
add_custom_target(atari_programs DEPENDS ${headers})
add_dependencies(core_screen atari_programs)
