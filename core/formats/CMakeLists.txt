find_package(ZLIB REQUIRED)
find_package(ZXing REQUIRED)

flagday_library(formats USES flagday_catalog Qt6::Gui)
target_link_libraries(flagday_formats PRIVATE ZLIB::ZLIB ZXing::ZXing)
