flagday_library(USES core_input)
