flagday_library(USES core_atari core_play Qt6::Gui)
# The rest of the window spends its time in Qt, but these are loops over pixels.
target_compile_options(ui_art PRIVATE -O2)
