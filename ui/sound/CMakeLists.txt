find_package(SDL2 REQUIRED)
flagday_library(MOC USES ui_games SDL2::SDL2)
