# The script compiles this for itself. It is built here too so that it is checked and linted.
ks_add_program(scene-hash tests LINK ks_test_meddler)
set_target_properties(scene-hash PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
