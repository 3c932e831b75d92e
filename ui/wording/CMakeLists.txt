# Qt Core only: the command line words its messages here too.
flagday_library(USES core_catalog Qt6::Core)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(ui_wording translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${compiled})
