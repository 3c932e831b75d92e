flagday_benchmark(library USES ui_shell)
