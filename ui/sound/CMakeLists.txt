find_package(SDL2 REQUIRED)
flagday_library(sound MOC USES flagday_kit SDL2::SDL2)
