find_package(ZLIB REQUIRED)

# WIDGETS gives the board card its fonts.
flagday_tests(formats WIDGETS USES flagday_formats flagday_wording ZLIB::ZLIB)
