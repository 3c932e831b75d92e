flagday_library(shell MOC USES flagday_devices flagday_pages)
