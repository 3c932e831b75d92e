flagday_benchmark(edit USES core_catalog)
