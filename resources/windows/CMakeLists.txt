# The icon, the libraries that go beside the programs, the zip and the installer.
set(icon "${CMAKE_CURRENT_BINARY_DIR}/flagday.ico")
set(drawing "${PROJECT_SOURCE_DIR}/resources/linux/flagday.svg")
set(sides 16 32 48 256)
foreach(side IN LISTS sides)
    add_custom_command(OUTPUT ${side}.png DEPENDS "${drawing}"
                       COMMAND rsvg-convert -w ${side} -o ${side}.png "${drawing}")
endforeach()
list(TRANSFORM sides APPEND .png)
add_custom_command(OUTPUT "${icon}" DEPENDS ${sides} COMMAND icotool -c -o "${icon}" ${sides})

enable_language(RC)
add_library(flagday_icon OBJECT flagday.rc)
set_source_files_properties(flagday.rc PROPERTIES OBJECT_DEPENDS "${icon}")
target_include_directories(flagday_icon PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(flagday PRIVATE flagday_icon)

install(TARGETS flagday flagday-cli RUNTIME DESTINATION .)
install(DIRECTORY "${PROJECT_BINARY_DIR}/manual" DESTINATION .)

find_package(SDL2 REQUIRED)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME libraries)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Multimedia Qt6::Network Qt6::Sql
                                   Qt6::Widgets SDL2::SDL2 DESTINATION .)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QWindowsIntegrationPlugin DESTINATION platforms)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QJpegPlugin DESTINATION imageformats)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QSQLiteDriverPlugin DESTINATION sqldrivers)
foreach(name libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll zlib1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}
                    OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    install(FILES "${path}" DESTINATION .)
endforeach()
foreach(language de en es fr pl)
    install(FILES /usr/share/qt6/translations/qtbase_${language}.qm DESTINATION translations)
endforeach()

# A ready-built library brings its DLLs in bin and its licence in licences, as ours do.
string(REPLACE ":" ";" extras "$ENV{FLAGDAY_WINDOWS_EXTRAS}")
foreach(prefix IN LISTS extras)
    file(GLOB libraries "${prefix}/bin/*.dll")
    install(FILES ${libraries} DESTINATION .)
endforeach()
# CPack strips only what we compile, and the compiler's own libraries are mostly debugging tables.
install(CODE "file(GLOB_RECURSE dlls \"\${CMAKE_INSTALL_PREFIX}/*.dll\")
              execute_process(COMMAND ${CMAKE_STRIP} \${dlls} COMMAND_ERROR_IS_FATAL ANY)")
foreach(prefix "$ENV{FLAGDAY_WINDOWS_LIBRARIES}" ${extras})
    install(DIRECTORY "${prefix}/licences" DESTINATION .)
endforeach()
foreach(package gcc-mingw-w64-base mingw-w64-common libz-mingw-w64)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
foreach(licence Apache-2.0 GPL-3 LGPL-3)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_PACKAGE_NAME "Flag Day")
set(CPACK_PACKAGE_FILE_NAME flagday-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_VENDOR "The Flag Day developers")
set(CPACK_PACKAGE_INSTALL_DIRECTORY "Flag Day")
set(CPACK_PACKAGE_EXECUTABLES flagday "Flag Day")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_NSIS_EXECUTABLE_PRE_ARGUMENTS [[-XTarget\ amd64-unicode]])
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MUI_ICON "${icon}")
set(CPACK_NSIS_INSTALLED_ICON_NAME flagday.exe)
set(CPACK_NSIS_MENU_LINKS manual/README.html "Flag Day manual")
set(CPACK_NSIS_CREATE_ICONS_EXTRA [[
  CreateShortCut "$SMPROGRAMS\$STARTMENU_FOLDER\Flag Day with one switch.lnk" "$INSTDIR\flagday.exe" "--one-switch"]])
set(CPACK_NSIS_DELETE_ICONS_EXTRA [[
  Delete "$SMPROGRAMS\$MUI_TEMP\Flag Day with one switch.lnk"]])
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
  WriteRegStr SHCTX "Software\Classes\.flagday" "" "FlagDay.Board"
  WriteRegStr SHCTX "Software\Classes\FlagDay.Board" "" "Flag Day board"
  WriteRegStr SHCTX "Software\Classes\FlagDay.Board\DefaultIcon" "" "$INSTDIR\flagday.exe"
  WriteRegStr SHCTX "Software\Classes\FlagDay.Board\shell\open\command" "" '"$INSTDIR\flagday.exe" "%1"']])
# A running program cannot be deleted, and would be left behind with no uninstaller.
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
  deleteProgram:
  Delete "$INSTDIR\flagday.exe"
  IfFileExists "$INSTDIR\flagday.exe" 0 +3
  MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Flag Day is open. Close it, and choose Retry." IDRETRY deleteProgram
  Abort
  DeleteRegKey SHCTX "Software\Classes\.flagday"
  DeleteRegKey SHCTX "Software\Classes\FlagDay.Board"]])
include(CPack)
