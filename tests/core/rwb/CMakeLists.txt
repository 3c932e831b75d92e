flagday_tests(rwb USES flagday_rwb)
