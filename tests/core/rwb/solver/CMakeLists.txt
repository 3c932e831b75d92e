flagday_tests(USES core_rwb)
