flagday_library(editor MOC USES flagday_playing flagday_share)
