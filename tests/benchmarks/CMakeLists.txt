find_package(benchmark REQUIRED)

ks_add_program(kinesprite-bench tests LINK ks_editing ks_test_support benchmark::benchmark)
