flagday_tests(sound WIDGETS USES flagday_test_player)
