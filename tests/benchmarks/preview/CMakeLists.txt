flagday_benchmark(preview USES ui_shell)
target_sources(preview_benchmark PRIVATE ../window/window_main.cpp)
