flagday_library(base USES Threads::Threads)
