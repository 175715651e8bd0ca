ks_add_library(ks_test_support tests LINK ks_project)
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "KS_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";KS_PROGRAM_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
