flagday_tests(USES core_edit)
