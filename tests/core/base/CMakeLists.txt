flagday_tests(base USES flagday_base)
