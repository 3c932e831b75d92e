flagday_tests(USES core_input)
