flagday_library(sweeper USES flagday_play)
