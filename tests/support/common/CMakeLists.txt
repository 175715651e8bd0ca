ks_add_library(ks_test_support tests LINK ks_project)
# Wine shows this system's files as the drive Z.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(drive Z:)
endif()
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "KS_SOURCE_DIR=\"${drive}${PROJECT_SOURCE_DIR}\";KS_PROGRAM_DIR=\"${drive}${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
