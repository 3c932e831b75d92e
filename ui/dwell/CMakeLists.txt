flagday_library(dwelling MOC USES flagday_board)
