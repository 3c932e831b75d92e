flagday_library(reader USES flagday_board)
