flagday_library(MOC USES ui_games core_audio)
add_dependencies(ui_sound flagday-speaker)
