flagday_library(rwb USES flagday_play)
