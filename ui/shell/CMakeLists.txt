flagday_library(MOC USES ui_access ui_devices ui_dwell ui_editor ui_library ui_pages ui_play
                ui_players ui_preview ui_reader ui_share ui_sound ui_steps)
