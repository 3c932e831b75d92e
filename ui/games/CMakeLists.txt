flagday_library(USES ui_kit ui_web)
