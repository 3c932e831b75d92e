# Qt Core only: the command line words its messages here too.
flagday_library(wording USES flagday_catalog Qt6::Core)
