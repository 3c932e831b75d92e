flagday_library(pages MOC USES flagday_board)
target_compile_definitions(flagday_pages PRIVATE FLAGDAY_VERSION="${PROJECT_VERSION}")
