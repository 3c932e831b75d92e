flagday_benchmark(guess USES flagday_sweeper)
