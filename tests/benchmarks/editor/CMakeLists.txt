flagday_benchmark(editor USES flagday_shell)
target_sources(editor_benchmark PRIVATE ../window/window_main.cpp)
