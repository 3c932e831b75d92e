flagday_library(USES core_atari core_play Qt6::Gui)
