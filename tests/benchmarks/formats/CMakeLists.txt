flagday_benchmark(formats USES core_formats)
