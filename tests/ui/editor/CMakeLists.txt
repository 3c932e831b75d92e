flagday_tests(WIDGETS USES tests_ui_support)
set_tests_properties(ui/editor/switch_test PROPERTIES LABELS one-switch)
