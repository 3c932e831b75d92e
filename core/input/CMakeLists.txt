flagday_library(input USES flagday_base)
