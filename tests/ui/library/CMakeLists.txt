flagday_tests(library WIDGETS USES flagday_test_player)
