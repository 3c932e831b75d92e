flagday_library(art USES flagday_atari flagday_play Qt6::Gui)
