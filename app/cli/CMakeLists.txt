file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(flagday-cli ${sources})
target_link_libraries(flagday-cli PRIVATE core_formats ui_web ui_wording Qt6::Gui)
target_compile_definitions(flagday-cli PRIVATE FLAGDAY_VERSION="${PROJECT_VERSION}")
# Windows's macros must not reach the other files.
set_source_files_properties(streams.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
