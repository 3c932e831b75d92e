flagday_tests(window WIDGETS USES flagday_test_player)
add_dependencies(window_tests flagday)
target_compile_definitions(window_tests PRIVATE FLAGDAY_PROGRAM="$<TARGET_FILE:flagday>")
