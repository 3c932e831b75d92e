flagday_tests(WIDGETS USES tests_ui_support)
add_dependencies(ui_play_tests flagday)
target_compile_definitions(ui_play_tests PRIVATE FLAGDAY_PROGRAM="$<TARGET_FILE:flagday>")

add_test(NAME ui/play/fast_play_test_in_noto COMMAND ui_play_tests fast_play_test)
set_tests_properties(ui/play/fast_play_test_in_noto PROPERTIES ENVIRONMENT "FLAGDAY_TEST_FONT=Noto Sans")
