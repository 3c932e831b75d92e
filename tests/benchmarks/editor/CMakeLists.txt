flagday_benchmark(editor USES flagday_shell)
