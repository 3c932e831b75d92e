flagday_library(packs USES flagday_catalog Qt6::Core)
target_link_libraries(flagday_packs PRIVATE flagday_formats)

set(folder "${PROJECT_SOURCE_DIR}/resources/packs")
qt_add_resources(flagday_packs packs PREFIX /packs BASE "${folder}"
                 FILES "${folder}/rwb.flagday" "${folder}/sweeper.flagday")
