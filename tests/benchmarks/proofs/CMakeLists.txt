flagday_benchmark(proof USES core_catalog)
