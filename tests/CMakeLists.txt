# How a suite says that it left some test out.
set(skipped_status 77)

# Makes the current folder's *_test.cpp files one program, such as ui_play_tests, and each file a ctest test.
# WIDGETS gives it a QApplication on the offscreen platform.
function(flagday_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "WIDGETS" "" "USES;LABELS;NOT_ON_WINDOWS")
    flagday_folder_target(name)
    string(REGEX REPLACE "^tests_" "" name ${name})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    if(WIN32 AND arg_NOT_ON_WINDOWS)
        list(FILTER sources EXCLUDE REGEX "${arg_NOT_ON_WINDOWS}")
    endif()
    add_executable(${name}_tests ${sources})
    set_target_properties(${name}_tests PROPERTIES AUTOMOC ON)
    if(arg_WIDGETS)
        target_link_libraries(${name}_tests PRIVATE flagday_widgets_test_main ${arg_USES})
    else()
        target_link_libraries(${name}_tests PRIVATE flagday_core_test_main ${arg_USES})
    endif()

    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}/tests" "${CMAKE_CURRENT_SOURCE_DIR}")
    if(folder MATCHES "^core/")
        add_dependencies(core_tests ${name}_tests)
    elseif(folder MATCHES "^ui/")
        # Qt asks for -fPIC, and a precompiled header must be made with the same flags.
        set_target_properties(${name}_tests PROPERTIES POSITION_INDEPENDENT_CODE OFF)
        target_precompile_headers(${name}_tests REUSE_FROM qt_headers)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${name}_tests ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES LABELS "${arg_LABELS}"
                             SKIP_RETURN_CODE ${skipped_status}
                             ENVIRONMENT "LANGUAGE=en;LC_ALL=C.UTF-8;QTEST_DISABLE_STACK_DUMP=1")
    endforeach()
endfunction()

# Makes the current folder the Google Benchmark program NAME_benchmark.
function(flagday_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${name}_benchmark ${sources})
    target_link_libraries(${name}_benchmark PRIVATE benchmark::benchmark ${arg_USES})
endfunction()

add_compile_definitions(FLAGDAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(FLAGDAY_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    add_custom_target(core_tests)
    add_subdirectory(support)
    flagday_add_folders(core)
    # These need X, D-Bus and PulseAudio.
    if(NOT WIN32)
        add_compile_options(${FLAGDAY_UI_FLAGS})
        flagday_add_folders(ui)
        flagday_add_folders(app)
        add_subdirectory(screenshots)
    endif()
endif()

if(FLAGDAY_BENCHMARKS)
    find_package(benchmark REQUIRED)
    if(NOT FLAGDAY_TESTS)
        find_package(Qt6 REQUIRED COMPONENTS Test)
        add_subdirectory(support EXCLUDE_FROM_ALL)
        add_subdirectory(ui/support)
    endif()
    flagday_add_folders(benchmarks)
endif()

if(FLAGDAY_FUZZERS)
    add_subdirectory(fuzz)
endif()
