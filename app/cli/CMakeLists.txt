find_package(CLI11 2 REQUIRED)

ks_add_program(kinesprite-cli core LINK ks_editing CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS KS_VERSION="${PROJECT_VERSION}")
