flagday_benchmark(formats USES flagday_formats)
