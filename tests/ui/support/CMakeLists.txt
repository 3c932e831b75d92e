# The window tests share a real window, a clock that they control, and a player to work it.
flagday_library(USES ui_shell tests_support)
