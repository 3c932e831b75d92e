flagday_tests(USES core_rwb)
add_subdirectory(solver)
