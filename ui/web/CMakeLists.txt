# Like ui/art and ui/wording, it needs no widgets, so that the command line can use it.
flagday_library(USES core_formats core_web ui_art ui_wording)
target_compile_definitions(ui_web PRIVATE FLAGDAY_VERSION="${PROJECT_VERSION}")

include("${PROJECT_SOURCE_DIR}/app/web/engine/build.cmake")
if(NOT web_engine)
    if(FLAGDAY_NEEDS_WEB_PAGES)
        message(FATAL_ERROR "Clang 16 for WebAssembly was not found, and this build needs it.")
    endif()
    message(NOTICE "Clang 16 for WebAssembly was not found: this build cannot write web pages.")
    return()
endif()

# A page takes only the translations of core's phrases, and this lists them. What lupdate says of
# digit separators goes to a log, and scripts/update-translations reports real faults.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/core/*.cpp")
set(phrases "${CMAKE_CURRENT_BINARY_DIR}/phrases.ts")
add_custom_command(
    OUTPUT "${phrases}"
    COMMAND Qt6::lupdate -silent -locations none -no-obsolete -I "${PROJECT_SOURCE_DIR}"
            -tr-function-alias QT_TRANSLATE_NOOP+=phrase,QT_TRANSLATE_N_NOOP+=countedPhrase
            ${core_sources} -ts "${phrases}" 2> lupdate.log
    COMMAND ${CMAKE_COMMAND} -E touch "${phrases}"
    DEPENDS ${core_sources}
    VERBATIM)
qt_add_resources(ui_web web_engine PREFIX /web BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES "${web_engine}" "${phrases}")

set(page "${PROJECT_SOURCE_DIR}/app/web/page")
file(GLOB page_files CONFIGURE_DEPENDS "${page}/*.js" "${page}/page.*")
qt_add_resources(ui_web web_page PREFIX /web BASE "${page}" FILES ${page_files})
