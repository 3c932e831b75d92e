flagday_tests(USES core_atari Qt6::Gui)
