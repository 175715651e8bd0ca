# For tests/released/fixtures/freeze.
ks_add_program(freeze-world tests LINK ks_test_meddler ks_test_sequel)
set_target_properties(freeze-world PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
