add_executable(flagday-speaker WIN32 main.cpp output.cpp)
target_link_libraries(flagday-speaker PRIVATE core_audio Qt6::Multimedia)
