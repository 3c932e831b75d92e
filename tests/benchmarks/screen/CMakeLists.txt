flagday_benchmark(screen USES flagday_screen)
