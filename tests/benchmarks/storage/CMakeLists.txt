flagday_benchmark(storage USES flagday_storage)
