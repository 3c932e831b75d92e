flagday_library(edit USES flagday_base)
