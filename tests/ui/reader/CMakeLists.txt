flagday_tests(reader WIDGETS USES flagday_test_player)

# Debian's pyatspi is installed for the system's Python alone.
foreach(script atspi_test orca_test random_switch_test)
    add_test(NAME ui/reader/${script}
             COMMAND xvfb-run --auto-servernum dbus-run-session -- /usr/bin/python3 -B
                     "${CMAKE_CURRENT_SOURCE_DIR}/${script}.py" $<TARGET_FILE:flagday>)
    # Two copies of xvfb-run can pick the same display.
    set_tests_properties(ui/reader/${script} PROPERTIES RESOURCE_LOCK xvfb-run TIMEOUT 300)
endforeach()
