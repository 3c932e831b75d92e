flagday_benchmark(preview USES flagday_shell)
target_sources(preview_benchmark PRIVATE ../window/window_main.cpp)
