flagday_tests(atari USES flagday_atari Qt6::Gui)
