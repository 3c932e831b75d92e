flagday_library(pages MOC USES flagday_playing)
target_compile_definitions(flagday_pages PRIVATE FLAGDAY_VERSION="${PROJECT_VERSION}")
