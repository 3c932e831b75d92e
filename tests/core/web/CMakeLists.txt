flagday_tests(USES core_formats core_web)
