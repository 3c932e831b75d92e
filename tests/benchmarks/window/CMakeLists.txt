flagday_benchmark(window USES flagday_shell)
