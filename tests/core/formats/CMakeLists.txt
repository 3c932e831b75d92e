find_package(ZLIB REQUIRED)

# WIDGETS gives the board card its fonts.
flagday_tests(WIDGETS USES core_formats ui_wording ZLIB::ZLIB)
