add_library(ks_kill_plugin MODULE busy_artist.cpp)
set_target_properties(ks_kill_plugin PROPERTIES AUTOMOC ON
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/plugins/generic)
target_link_libraries(ks_kill_plugin PRIVATE Qt6::Widgets)
ks_enable_warnings(ks_kill_plugin)
