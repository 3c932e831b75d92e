flagday_tests(reader WIDGETS USES flagday_test_player)

# Debian's pyatspi is installed for the system's Python alone.
add_test(NAME ui/reader/atspi_test
         COMMAND xvfb-run --auto-servernum dbus-run-session --
                 /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/atspi_test.py" $<TARGET_FILE:flagday>)
