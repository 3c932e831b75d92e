flagday_library(USES core_base)

# A frame is thousands of small calls and short loops. These make it a fifth faster, and its build
# slower.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT FLAGDAY_TESTS)
    target_compile_options(core_atari PRIVATE -funroll-loops -finline-limit=2000
                           --param=large-function-growth=800 --param=inline-unit-growth=300)
endif()
