flagday_library(devices MOC USES flagday_kit)
