# Compiles core/ to WebAssembly with a second compiler, whatever builds the programs themselves.
# It sets `web_engine` to the file, or leaves it unset if that compiler is missing.

find_program(FLAGDAY_WASM_COMPILER clang++-16 DOC "A Clang with wasi-libc, libc++ and lld")
set(FLAGDAY_WASM_INCLUDES /usr/lib/llvm-16/include/wasm32-wasi/c++/v1 /usr/include/wasm32-wasi
    CACHE STRING "The folders of libc++'s and wasi-libc's headers")
set(FLAGDAY_WASM_LIBRARIES /usr/lib/wasm32-wasi CACHE PATH "The folder of their libraries")

set(engine "${CMAKE_CURRENT_LIST_DIR}")
list(TRANSFORM FLAGDAY_WASM_INCLUDES PREPEND -isystem OUTPUT_VARIABLE includes)
set(flags --target=wasm32-wasi -std=c++20 -Os -DNDEBUG -fno-exceptions ${includes}
          "-I${engine}/one_thread" "-I${PROJECT_SOURCE_DIR}" "-I${PROJECT_BINARY_DIR}/generated")
set(link_flags -mexec-model=reactor "-L${FLAGDAY_WASM_LIBRARIES}"
               -Wl,--stack-first,-z,stack-size=1048576,--strip-all)

file(CONFIGURE OUTPUT probe.cpp CONTENT "#include <string>\n")
execute_process(COMMAND "${FLAGDAY_WASM_COMPILER}" ${flags} ${link_flags} probe.cpp -o probe.wasm
                WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
                RESULT_VARIABLE failure OUTPUT_QUIET ERROR_QUIET)
if(failure)
    return()
endif()

# Like the programs, it compiles each folder as one unit.
foreach(folder core/base core/input core/play core/edit core/rwb core/sweeper core/atari core/screen
               core/catalog core/web app/web/engine)
    string(REPLACE "/" "_" unit "wasm_${folder}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
    list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
    string(JOIN "" text ${sources})
    file(CONFIGURE OUTPUT ${unit}.cpp CONTENT "${text}" @ONLY)
    add_custom_command(
        OUTPUT ${unit}.o
        COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} "${FLAGDAY_WASM_COMPILER}" ${flags}
                -MD -MF ${unit}.d -c ${unit}.cpp -o ${unit}.o
        DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${unit}.cpp" atari_programs
        DEPFILE ${unit}.d
        VERBATIM)
    list(APPEND objects ${unit}.o)
endforeach()

set(web_engine "${CMAKE_CURRENT_BINARY_DIR}/engine.wasm")
add_custom_command(
    OUTPUT "${web_engine}"
    COMMAND "${FLAGDAY_WASM_COMPILER}" --target=wasm32-wasi ${link_flags} ${objects} -o engine.wasm
    DEPENDS ${objects}
    VERBATIM)
