find_package(SDL2 REQUIRED)
flagday_library(devices MOC USES flagday_kit SDL2::SDL2)
