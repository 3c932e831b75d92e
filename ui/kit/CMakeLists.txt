flagday_library(kit MOC USES flagday_art flagday_storage flagday_wording Qt6::Widgets)
qt_add_resources(flagday_kit theme PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
                 FILES "${PROJECT_SOURCE_DIR}/resources/theme.qss")
