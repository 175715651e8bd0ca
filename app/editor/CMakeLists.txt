ks_add_program(kinesprite widgets LINK ks_widgets_shell)
set_target_properties(kinesprite PROPERTIES WIN32_EXECUTABLE ON)
file(CONFIGURE OUTPUT version.h
    CONTENT "#pragma once\ninline constexpr const char* kEditorVersion = \"${PROJECT_VERSION}\";\n")
target_include_directories(kinesprite PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
if(WIN32)
    # Qt renames main() there with a macro, which the shared header was not compiled with.
    set_target_properties(kinesprite PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
