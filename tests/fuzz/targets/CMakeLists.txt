ks_add_library(ks_fuzz_targets core LINK ks_test_meddler ks_test_worlds ks_formats ks_test_art_files
    ks_test_sounds ks_test_support)
