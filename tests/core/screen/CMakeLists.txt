flagday_tests(screen USES flagday_catalog)
