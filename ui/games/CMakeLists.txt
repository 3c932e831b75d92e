flagday_library(USES ui_kit)
