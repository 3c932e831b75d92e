flagday_library(preview MOC USES flagday_board)
