flagday_tests(edit USES flagday_edit)
