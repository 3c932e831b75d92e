flagday_tests(sweeper USES flagday_sweeper)
