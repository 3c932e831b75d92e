flagday_tests(USES core_formats ui_wording)
