flagday_benchmark(scanner USES flagday_catalog)
