flagday_benchmark(library USES flagday_shell)
