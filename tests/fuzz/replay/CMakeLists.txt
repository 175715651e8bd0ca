ks_add_test(fuzz LINK ks_fuzz_targets)
