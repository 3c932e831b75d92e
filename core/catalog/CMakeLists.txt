flagday_library(USES core_edit core_rwb core_screen core_sweeper)
