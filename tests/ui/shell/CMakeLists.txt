flagday_tests(WIDGETS USES tests_ui_support)
add_dependencies(ui_shell_tests flagday)
target_compile_definitions(ui_shell_tests PRIVATE FLAGDAY_PROGRAM="$<TARGET_FILE:flagday>")

# Noto Sans is narrower than the tests' usual DejaVu Sans, and its lines are a sixth taller.
add_test(NAME ui/shell/layout_test_in_noto COMMAND ui_shell_tests layout_test)
set_tests_properties(ui/shell/layout_test_in_noto PROPERTIES ENVIRONMENT "FLAGDAY_TEST_FONT=Noto Sans")
