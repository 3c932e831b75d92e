flagday_library(editor MOC USES flagday_board)
