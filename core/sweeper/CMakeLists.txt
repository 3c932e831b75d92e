flagday_library(USES core_play)
