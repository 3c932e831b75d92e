flagday_library(formats USES flagday_catalog Qt6::Core)
