flagday_library(USES core_formats Qt6::Sql)
