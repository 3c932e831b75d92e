flagday_library(playing MOC USES flagday_board flagday_share flagday_storage)
