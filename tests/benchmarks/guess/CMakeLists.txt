flagday_benchmark(guess USES core_sweeper)
