cmake_minimum_required(VERSION 3.25)
project(FlagDay VERSION 1.2.0 DESCRIPTION "Two Atari 8-bit puzzles for the desktop" LANGUAGES CXX)

option(FLAGDAY_TESTS "Build the tests" OFF)
option(FLAGDAY_BENCHMARKS "Build the benchmarks" OFF)
option(FLAGDAY_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)
option(FLAGDAY_NEEDS_WEB_PAGES "Fail if the web page cannot be built, as a download must have it" OFF)
set(FLAGDAY_UI_FLAGS "" CACHE STRING
    "Compiler flags for ui/, app/ and their tests, which spend their time in Qt and so gain little from optimising")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Qt's headers cost more to parse than our code, so each folder compiles and lints as one unit.
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, and has no need to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Multimedia Sql Widgets)

find_package(ZXing QUIET)
if(NOT ZXing_FOUND)
    message(NOTICE "zxing-cpp was not found: cards will have no QR code, and none can be read.")
endif()
find_package(Qt6TextToSpeech QUIET)
if(NOT Qt6TextToSpeech_FOUND AND NOT WIN32)
    message(NOTICE "Qt TextToSpeech was not found: the switch scan will not speak.")
endif()

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_NO_FOREACH)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        -fno-semantic-interposition)
endif()

# Names the current folder's target after its path: ui/play is ui_play.
function(flagday_folder_target variable)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    string(REPLACE "/" "_" name "${folder}")
    set(${variable} ${name} PARENT_SCOPE)
endfunction()

# Makes the current folder and those in it one library. MOC is for folders that use Q_OBJECT.
function(flagday_library)
    cmake_parse_arguments(PARSE_ARGV 0 arg "MOC" "" "USES")
    flagday_folder_target(name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    if(arg_MOC)
        # AUTOMOC's output would be a second unit, and parse Qt's headers all over again.
        file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
        qt_wrap_cpp(sources ${headers} OPTIONS --no-notes)
    endif()
    add_library(${name} ${sources})
    target_link_libraries(${name} PUBLIC ${arg_USES})
    if(name MATCHES "ui_" AND NOT name MATCHES "^ui_(art|web|wording)$")
        target_precompile_headers(${name} REUSE_FROM qt_headers)
    endif()
endfunction()

# Adds each folder just below FOLDER that has a CMakeLists.txt.
function(flagday_add_folders folder)
    file(GLOB lists CONFIGURE_DEPENDS "${folder}/*/CMakeLists.txt")
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH subfolder)
        add_subdirectory("${subfolder}")
    endforeach()
endfunction()

# The window's folders and their tests share one precompiled header.
file(CONFIGURE OUTPUT qt_headers.cpp CONTENT "")
add_library(qt_headers OBJECT "${PROJECT_BINARY_DIR}/qt_headers.cpp")
target_link_libraries(qt_headers PRIVATE Qt6::Widgets)
target_precompile_headers(qt_headers PRIVATE
    <QApplication> <QBoxLayout> <QDateTime> <QDir> <QFlags> <QGraphicsView> <QKeyEvent> <QLabel> <QLineEdit>
    <QPainter> <QPointer> <QPushButton> <QScrollArea> <QSettings> <QThreadPool> <QTimer> <QUuid>
    <algorithm> <functional> <map> <ranges> <set> <span> <stop_token> <variant>)
target_compile_options(qt_headers PRIVATE ${FLAGDAY_UI_FLAGS})

flagday_add_folders(core)
enable_testing()
add_subdirectory(tests)

add_compile_options(${FLAGDAY_UI_FLAGS})
flagday_add_folders(ui)
flagday_add_folders(app)

include(GNUInstallDirs)
if(WIN32)
    add_subdirectory(resources/windows)
else()
    install(TARGETS flagday flagday-cli flagday-speaker)
    if(NOT APPLE)
        add_subdirectory(resources/linux)
    endif()
endif()
