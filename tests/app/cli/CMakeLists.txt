flagday_tests(cli USES flagday_formats Qt6::Gui)
add_dependencies(cli_tests flagday-cli)
target_compile_definitions(cli_tests PRIVATE FLAGDAY_CLI="$<TARGET_FILE:flagday-cli>")
