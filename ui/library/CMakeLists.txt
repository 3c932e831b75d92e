flagday_library(library MOC USES flagday_board)

set(folder "${PROJECT_SOURCE_DIR}/resources/packs")
qt_add_resources(flagday_library packs PREFIX /packs BASE "${folder}"
                 FILES "${folder}/rwb.flagday" "${folder}/sweeper.flagday"
                       "${folder}/clues.flagday")
