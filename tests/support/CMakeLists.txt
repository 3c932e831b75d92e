add_library(tests_support STATIC suite.cpp)
target_link_libraries(tests_support PUBLIC Qt6::Test)
target_compile_definitions(tests_support PRIVATE FLAGDAY_SKIPPED_STATUS=${skipped_status})

add_library(flagday_core_test_main STATIC core_main.cpp)
target_link_libraries(flagday_core_test_main PUBLIC tests_support)

add_library(flagday_widgets_test_main STATIC widgets_main.cpp)
target_link_libraries(flagday_widgets_test_main PUBLIC tests_support Qt6::Widgets)
