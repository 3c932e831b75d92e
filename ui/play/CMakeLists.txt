flagday_library(playing MOC USES flagday_board)
