ks_add_library(ks_test_art_files core LINK ks_formats)
