flagday_library(catalog USES flagday_rwb flagday_sweeper)
