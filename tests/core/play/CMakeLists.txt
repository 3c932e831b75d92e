flagday_tests(play USES flagday_catalog)
