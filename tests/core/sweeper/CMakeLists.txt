flagday_tests(USES core_sweeper)
add_subdirectory(solver)
