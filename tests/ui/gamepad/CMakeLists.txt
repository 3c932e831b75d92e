flagday_tests(gamepad WIDGETS USES flagday_test_player)
