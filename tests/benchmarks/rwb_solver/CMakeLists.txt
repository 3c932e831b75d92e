flagday_benchmark(rwb_solver USES flagday_rwb)
