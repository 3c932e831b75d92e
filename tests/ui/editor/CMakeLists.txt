flagday_tests(editor WIDGETS USES flagday_test_player)
set_tests_properties(ui/editor/switch_test PROPERTIES LABELS one-switch)
