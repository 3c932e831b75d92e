flagday_tests(catalog USES flagday_catalog)
