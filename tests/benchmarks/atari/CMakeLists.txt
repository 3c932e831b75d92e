flagday_benchmark(atari USES flagday_atari)
