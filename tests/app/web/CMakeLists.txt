# The page's engine as an ordinary program, to compare the WebAssembly with.
add_executable(native_engine native_engine.cpp)
target_link_libraries(native_engine PRIVATE core_web)

# Debian's Selenium is installed for the system's Python alone.
foreach(suite play_test page_test sameness_test)
    add_test(NAME app/web/${suite}
             COMMAND /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/${suite}.py")
    set_tests_properties(app/web/${suite} PROPERTIES ENVIRONMENT
                         "LANGUAGE=en;LC_ALL=C.UTF-8;FLAGDAY_PROGRAMS=${PROJECT_BINARY_DIR}/bin")
endforeach()
