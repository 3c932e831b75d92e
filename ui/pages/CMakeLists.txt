flagday_library(MOC USES ui_board)
target_compile_definitions(ui_pages PRIVATE FLAGDAY_VERSION="${PROJECT_VERSION}")
