flagday_tests(USES core_formats Qt6::Gui)
add_dependencies(app_cli_tests flagday-cli)
target_compile_definitions(app_cli_tests PRIVATE FLAGDAY_CLI="$<TARGET_FILE:flagday-cli>")
