flagday_tests(WIDGETS USES tests_ui_support)

if(NOT QT_FEATURE_accessibility_atspi_bridge)
    message(NOTICE "This Qt has no AT-SPI bridge: screen readers cannot be tested, or used.")
    return()
endif()

# Debian's pyatspi is installed for the system's Python alone.
function(flagday_desktop_test script timeout)
    add_test(NAME ui/reader/${script} ${ARGN}
             COMMAND xvfb-run --auto-servernum "--server-args=-noreset -screen 0 1366x768x24"
                     dbus-run-session -- /usr/bin/python3 -B
                     "${CMAKE_CURRENT_SOURCE_DIR}/${script}.py" $<TARGET_FILE:flagday>)
    # Two copies of xvfb-run can pick the same display.
    set_tests_properties(ui/reader/${script} PROPERTIES RESOURCE_LOCK xvfb-run TIMEOUT ${timeout})
endfunction()

flagday_desktop_test(atspi_test 200)
flagday_desktop_test(orca_test 500)
flagday_desktop_test(players_test 300)
flagday_desktop_test(random_switch_test 1800 CONFIGURATIONS soak)
