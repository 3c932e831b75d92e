flagday_tests(USES core_catalog)
