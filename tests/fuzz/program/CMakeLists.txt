if(KINESPRITE_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    ks_add_program(kinesprite-fuzz core LINK ks_fuzz_targets)
    target_link_options(kinesprite-fuzz PRIVATE -fsanitize=fuzzer)
endif()
