flagday_benchmark(atari USES core_atari)
