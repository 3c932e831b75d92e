flagday_library(MOC USES ui_games Qt6::Multimedia)
