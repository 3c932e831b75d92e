flagday_tests(WIDGETS USES tests_ui_support)
