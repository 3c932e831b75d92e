flagday_library(atari USES flagday_base)
