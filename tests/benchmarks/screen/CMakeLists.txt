flagday_benchmark(screen USES core_screen)
