flagday_library(MOC USES ui_board)
