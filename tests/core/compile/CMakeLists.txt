ks_add_test(compile LINK ks_test_worlds)
