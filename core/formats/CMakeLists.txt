find_package(ZLIB REQUIRED)

flagday_library(formats USES flagday_catalog Qt6::Gui)
target_link_libraries(flagday_formats PRIVATE ZLIB::ZLIB)
if(ZXing_FOUND)
    target_link_libraries(flagday_formats PRIVATE ZXing::ZXing)
    target_compile_definitions(flagday_formats PRIVATE FLAGDAY_ZXING)
endif()
