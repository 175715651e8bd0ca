ks_add_test(export LINK ks_editing NEEDS kinesprite-cli)
set_source_files_properties(header_test.cpp PROPERTIES COMPILE_DEFINITIONS
    "KS_C_COMPILER=\"${CMAKE_C_COMPILER}\"")
