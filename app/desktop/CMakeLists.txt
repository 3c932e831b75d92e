add_executable(flagday WIN32 main.cpp memory.cpp one_window.cpp request.cpp termination.cpp)
target_link_libraries(flagday PRIVATE ui_shell)
target_compile_definitions(flagday PRIVATE FLAGDAY_VERSION="${PROJECT_VERSION}")
