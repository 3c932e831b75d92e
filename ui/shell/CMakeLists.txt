flagday_library(shell MOC USES flagday_access flagday_devices flagday_dwelling flagday_editor flagday_library
                flagday_pages flagday_playing flagday_preview flagday_reader flagday_share flagday_sound)
