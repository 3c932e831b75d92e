find_package(ZLIB REQUIRED)

flagday_library(USES core_catalog Qt6::Gui)
target_link_libraries(core_formats PRIVATE ZLIB::ZLIB)
if(ZXing_FOUND)
    target_link_libraries(core_formats PRIVATE ZXing::ZXing)
    target_compile_definitions(core_formats PRIVATE FLAGDAY_ZXING)
endif()
