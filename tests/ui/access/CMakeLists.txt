flagday_tests(WIDGETS USES tests_ui_support LABELS one-switch)
add_dependencies(ui_access_tests flagday)
target_compile_definitions(ui_access_tests PRIVATE FLAGDAY_PROGRAM="$<TARGET_FILE:flagday>")
