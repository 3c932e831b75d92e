flagday_benchmark(storage USES core_storage)
