flagday_tests(editor WIDGETS USES flagday_test_player)
