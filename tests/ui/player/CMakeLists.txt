# What the window tests share: a real window, a clock that they control, and hands to work it.
flagday_library(test_player USES flagday_shell flagday_test_support)
