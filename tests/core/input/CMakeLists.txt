flagday_tests(input USES flagday_input)
