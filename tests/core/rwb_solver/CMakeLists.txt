flagday_tests(rwb_solver USES flagday_rwb)
