flagday_benchmark(rwb_solver USES core_rwb)
