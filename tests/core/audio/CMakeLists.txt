flagday_tests(USES core_audio core_atari)
