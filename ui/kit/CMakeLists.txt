flagday_library(MOC USES ui_art core_storage ui_wording Qt6::Widgets)
qt_add_resources(ui_kit theme PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
                 FILES "${PROJECT_SOURCE_DIR}/resources/theme.qss")
