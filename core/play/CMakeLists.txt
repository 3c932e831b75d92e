flagday_library(play USES flagday_input)
