flagday_tests(access WIDGETS USES flagday_test_player LABELS one-switch)
add_dependencies(access_tests flagday)
target_compile_definitions(access_tests PRIVATE FLAGDAY_PROGRAM="$<TARGET_FILE:flagday>")
