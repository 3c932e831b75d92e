flagday_library(USES core_catalog)
