flagday_library(USES Threads::Threads)
