flagday_library(storage USES flagday_formats Qt6::Sql)
