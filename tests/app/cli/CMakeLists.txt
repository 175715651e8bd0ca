ks_add_test(cli LINK ks_test_sounds NEEDS kinesprite-cli)
set_source_files_properties(usage_test.cpp PROPERTIES COMPILE_DEFINITIONS KS_VERSION="${PROJECT_VERSION}")
