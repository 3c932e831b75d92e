flagday_benchmark(edit USES flagday_catalog)
