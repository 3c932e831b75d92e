flagday_library(MOC USES ui_board)

set(folder "${PROJECT_SOURCE_DIR}/resources/packs")
qt_add_resources(ui_library packs PREFIX /packs BASE "${folder}"
                 FILES "${folder}/rwb.flagday" "${folder}/sweeper.flagday"
                       "${folder}/clues.flagday")
