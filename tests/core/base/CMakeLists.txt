flagday_tests(USES core_base)
