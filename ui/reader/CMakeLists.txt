flagday_library(USES ui_board)
