add_library(flagday_test_support STATIC suite.cpp)
target_link_libraries(flagday_test_support PUBLIC Qt6::Test)

add_library(flagday_core_test_main STATIC core_main.cpp)
target_link_libraries(flagday_core_test_main PUBLIC flagday_test_support)

add_library(flagday_widgets_test_main STATIC widgets_main.cpp)
target_link_libraries(flagday_widgets_test_main PUBLIC flagday_test_support Qt6::Widgets)
