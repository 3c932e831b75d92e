# What a Linux desktop needs to list the program and open its files, and the Debian package.
install(FILES flagday.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES flagday.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES flagday.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES org.flagday.flagday.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES flagday.6 flagday-cli.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/flagday"
        RENAME copyright)

# The component "libraries" makes an installed tree run where there is no Qt. Unlike a RUNPATH, an
# RPATH also serves the libraries' own needs.
set(programs flagday flagday-cli flagday-speaker)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/flagday")
set_property(TARGET ${programs} APPEND PROPERTY LINK_OPTIONS LINKER:--disable-new-dtags)
configure_file(libraries.cmake.in libraries.cmake @ONLY)
install(SCRIPT "${CMAKE_CURRENT_BINARY_DIR}/libraries.cmake" COMPONENT libraries EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME flagday)
set(CPACK_PACKAGE_CONTACT "The Flag Day developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Red, White and Blue and Sweeper, with fair deals, an editor and an emulated\nAtari screen. Playable by mouse, keyboard, gamepad or a single switch.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as plug-ins, so they do not show among the linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-speech-speechd-plugin, speech-dispatcher, speech-dispatcher-espeak-ng, qt6-translations-l10n, qt6-wayland")
include(CPack)
