flagday_library(share MOC USES flagday_kit)
