flagday_library(USES core_base)
