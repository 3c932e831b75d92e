# This is no test: scripts/take-screenshots runs it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(screenshots ${sources})
target_link_libraries(screenshots PRIVATE tests_ui_support)
