flagday_benchmark(editor USES ui_shell)
target_sources(editor_benchmark PRIVATE ../window/window_main.cpp)
