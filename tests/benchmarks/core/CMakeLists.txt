find_package(benchmark REQUIRED)

# In the core's tier, because the tests' tier is not optimised.
ks_add_program(kinesprite-bench core LINK ks_editing ks_test_worlds benchmark::benchmark)
