flagday_tests(sight WIDGETS USES flagday_test_player)
