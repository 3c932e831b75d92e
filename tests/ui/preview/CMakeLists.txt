flagday_tests(preview WIDGETS USES flagday_test_player)
