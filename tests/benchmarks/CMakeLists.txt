find_package(benchmark REQUIRED)

# Unlike the tests, this is optimised, so it cannot share their precompiled header in a release.
string(REPLACE " -O0" "" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
ks_add_program(kinesprite-bench tests LINK ks_editing ks_test_worlds benchmark::benchmark)
if(CMAKE_BUILD_TYPE STREQUAL "Release" OR CMAKE_CONFIGURATION_TYPES)
    set_target_properties(kinesprite-bench PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
