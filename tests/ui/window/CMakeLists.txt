flagday_tests(window WIDGETS USES flagday_test_player)
