flagday_benchmark(window USES ui_shell)
