find_package(benchmark REQUIRED)
# A program of its own, because it needs a display.
ks_add_program(kinesprite-window-bench tests LINK ks_test_driver benchmark::benchmark)
