flagday_library(board MOC USES flagday_kit)
