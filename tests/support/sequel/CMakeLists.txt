ks_add_library(ks_test_sequel tests LINK ks_project ks_runtime)
